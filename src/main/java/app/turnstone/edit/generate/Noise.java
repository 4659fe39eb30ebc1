package app.turnstone.edit.generate;

import java.util.Random;
import org.joml.SimplexNoise;

/** Seeded landscape noise. Each {@code channel} is a field of its own. */
public final class Noise {
    private static final int OCTAVES = 5;

    private final float[] offsets = new float[64];

    public Noise(long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = random.nextFloat() * 256;
        }
    }

    /** Rolling, from about -1 to 1. */
    public double layered(double x, double z, double wavelength, int channel) {
        double sum = 0;
        for (int octave = 0; octave < OCTAVES; octave++) {
            sum += at(x, z, wavelength, channel, octave) * Math.pow(0.45, octave);
        }
        return sum / 1.6;
    }

    /** With crests, from 0 to 1. */
    double ridged(double x, double z, double wavelength, int channel) {
        double crest =
                1 - Math.hypot(at(x, z, wavelength, channel, 0) + 0.3 * at(x, z, wavelength, channel, 1), 0.15) / 1.3;
        return crest * crest;
    }

    private double at(double x, double z, double wavelength, int channel, int octave) {
        int index = 2 * (channel * OCTAVES + octave);
        double frequency = (1 << octave) / wavelength;
        return SimplexNoise.noise(
                (float) (x * frequency) + offsets[index], (float) (z * frequency) + offsets[index + 1]);
    }
}
