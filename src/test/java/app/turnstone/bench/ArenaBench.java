package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.arena.Arenas;
import app.turnstone.arena.Survey;
import app.turnstone.level.Level;
import app.turnstone.render.export.HeatMap;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;

/** Ten thousand rounds against loading the map ten times. */
public final class ArenaBench {
    private ArenaBench() {}

    public static void main(String[] args) throws IOException {
        for (String name : List.of("Alpha Valley", "Paintball_Arena_0")) {
            Level level = Levels.load(RealMaps.folder(name)).level();
            Bench.compare(
                    "10,000 rounds of " + name + " with their heat map / load it ten times",
                    1,
                    11,
                    () -> HeatMap.glow(
                            Survey.of(Arenas.of(level), new Survey.Request(8, 8, OptionalInt.empty(), 10_000, 1))),
                    () -> {
                        for (int i = 0; i < 10; i++) {
                            Levels.load(RealMaps.folder(name));
                        }
                    });
        }
    }
}
