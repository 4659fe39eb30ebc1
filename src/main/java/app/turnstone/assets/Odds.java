package app.turnstone.assets;

import java.util.List;
import java.util.SortedMap;

/**
 * The exact outcome of one roll of a spawn table.
 *
 * @param items probability by item id
 * @param problems cycles, empty tables and unknown ids met on the way, each as a sentence
 */
public record Odds(SortedMap<Integer, Double> items, double nothing, List<String> problems) {}
