package app.turnstone.geometry.field;

import java.util.Random;
import org.joml.SimplexNoise;

/** Seeded landscape noise. Each {@code channel} is a field of its own. */
public final class Noise {
    private static final int OCTAVES = 5;
    private static final int CHANNELS = 16;
    private static final double FALL = 0.45;

    private final float[] offsets = new float[2 * OCTAVES * CHANNELS];

    public Noise(long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = random.nextFloat() * 256;
        }
    }

    /** Rolling, from about -1 to 1. */
    public double layered(double x, double z, double wavelength, int channel) {
        return layered(x, z, wavelength, channel, OCTAVES);
    }

    /** With so many octaves, up to five. */
    public double layered(double x, double z, double wavelength, int channel, int octaves) {
        double sum = 0;
        double weight = 1;
        for (int octave = 0; octave < octaves; octave++) {
            sum += at(x, z, wavelength, channel, octave) * weight;
            weight *= FALL;
        }
        return sum / 1.6;
    }

    /** With crests, from 0 to 1. */
    public double ridged(double x, double z, double wavelength, int channel) {
        double crest =
                1 - Math.hypot(at(x, z, wavelength, channel, 0) + 0.3 * at(x, z, wavelength, channel, 1), 0.15) / 1.3;
        return crest * crest;
    }

    /** From 0 up to 1, the same for the same three numbers, and unrelated for any others. */
    public static double hash(long seed, int a, int b) {
        long mixed = (seed + 1) * 0x9E3779B97F4A7C15L + a * 0xC2B2AE3D27D4EB4FL + b * 0x165667B19E3779F9L;
        mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return (mixed >>> 11) * 0x1p-53;
    }

    /** 0 up to {@code from}, 1 from {@code to} on, and a smooth rise between. The two may come in either order. */
    public static double step(double from, double to, double value) {
        double share = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return share * share * (3 - 2 * share);
    }

    private double at(double x, double z, double wavelength, int channel, int octave) {
        int index = 2 * (channel % CHANNELS * OCTAVES + octave);
        double frequency = (1 << octave) / wavelength;
        return SimplexNoise.noise(
                (float) (x * frequency) + offsets[index], (float) (z * frequency) + offsets[index + 1]);
    }
}
