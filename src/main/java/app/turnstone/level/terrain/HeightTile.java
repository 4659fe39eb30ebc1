package app.turnstone.level.terrain;

import app.turnstone.base.Bytes;
import java.util.function.IntBinaryOperator;

/**
 * A tile's 257 by 257 heights, 4 m apart, as they lie in its file. Rows run along +Z and columns along +X. The last
 * row and column repeat the first of the neighbouring tile.
 */
public record HeightTile(Bytes bytes) {
    public static final int CELLS = 256;
    public static final int SAMPLES = CELLS + 1;
    public static final int SPACING = 4;
    public static final int LENGTH = 2 * SAMPLES * SAMPLES;
    public static final int MAX_RAW = 65_535;
    public static final HeightTile FLAT = of((row, column) -> toRaw(0));

    /** Builds a tile from the stored value at each row and column. */
    public static HeightTile of(IntBinaryOperator rawAt) {
        byte[] data = new byte[LENGTH];
        for (int row = 0; row < SAMPLES; row++) {
            for (int column = 0; column < SAMPLES; column++) {
                put(data, row, column, rawAt.applyAsInt(row, column));
            }
        }
        return new HeightTile(Bytes.wrap(data));
    }

    /** Writes a sample into a tile's bytes while they are being built. */
    public static void put(byte[] data, int row, int column, int raw) {
        int at = 2 * (SAMPLES * row + column);
        data[at] = (byte) (raw >> 8);
        data[at + 1] = (byte) raw;
    }

    public static double toMetres(double raw) {
        return raw / MAX_RAW * 2048 - 1024;
    }

    public static int toRaw(double metres) {
        return (int) Math.max(0, Math.min(MAX_RAW, Math.round((metres + 1024) / 2048 * MAX_RAW)));
    }

    /** The height inside a cell, which is two triangles split from its lowest corner to its highest. */
    public static double interpolate(double u, double v, double origin, double alongX, double alongZ, double opposite) {
        return u > v
                ? origin + u * (alongX - origin) + v * (opposite - alongX)
                : origin + v * (alongZ - origin) + u * (opposite - alongZ);
    }

    public int raw(int row, int column) {
        byte[] data = bytes.array();
        int at = 2 * (SAMPLES * row + column);
        return (data[at] & 255) << 8 | (data[at + 1] & 255);
    }

    public float metres(int row, int column) {
        return (float) toMetres(raw(row, column));
    }

    /** The height at a point given in metres from the tile's lowest corner. */
    public double heightAt(double x, double z) {
        int column = Math.max(0, Math.min(CELLS - 1, (int) (x / SPACING)));
        int row = Math.max(0, Math.min(CELLS - 1, (int) (z / SPACING)));
        return toMetres(interpolate(
                x / SPACING - column,
                z / SPACING - row,
                raw(row, column),
                raw(row, column + 1),
                raw(row + 1, column),
                raw(row + 1, column + 1)));
    }
}
