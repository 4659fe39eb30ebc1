package app.turnstone.example;

import app.turnstone.assets.Asset;

/** What lines a map's roads between its places: so many metres apart, so far from the edge, and turned so many degrees from the road's way on its right. */
public record Roadside(Asset asset, double spacing, double gap, double yaw) {}
