package app.turnstone.player.graph;

import app.turnstone.geometry.Box;
import java.util.List;
import java.util.Map;

/**
 * The ways that lead from the patches of one tile.
 *
 * @param walks pairs of patches, by {@link Lattice#key}, that one can walk between. Each pair is in one tile's list only
 * @param passages one for each piece of floor that another leads to
 * @param area all that the passages depend on
 * @param struggles the ways out that a thorough search has found, for the patches that needed one
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of numbers, which are never compared.
record TileMoves(long[] walks, List<Passage> passages, Box area, Map<Integer, List<Passage>> struggles) {}
