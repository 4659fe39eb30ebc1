package app.turnstone.example;

import app.turnstone.assets.Asset;
import java.util.List;

/**
 * A square of street, with what stood on it each time that it was used.
 *
 * @param open a bit for each side on which a street goes on: north, east, south and west, from the lowest
 * @param cap the side on which it slopes down to a road, counted likewise; -1 for none
 * @param height of its position above the ground
 */
public record StreetPiece(Asset asset, double side, int open, int cap, double height, List<Arrangement> dressings) {}
