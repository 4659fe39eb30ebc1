package app.turnstone.bench;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.arena.Limits;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.check.Checker;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.MapAssets;
import app.turnstone.store.find.Installation;
import app.turnstone.store.repo.GitRisks;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Times checking again after a one-object edit against a full check, on the larger real maps. */
public final class CheckBench {
    private CheckBench() {}

    public static void main(String[] args) throws IOException {
        Catalogue game = Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                .catalogue(Progress.NONE);
        for (String name : List.of("Washington", "Mozitaur", "A6 Polaris")) {
            Level level = Levels.load(RealMaps.folder(name)).level();
            Subject saved = new Subject(
                    level,
                    MapAssets.overlay(game, name, level),
                    Limits.USUAL_PLAYERS,
                    new Provenance(
                            "",
                            Optional.of(level),
                            Map.of(),
                            Optional.empty(),
                            Set.of(),
                            GitRisks.NONE,
                            Set.of(),
                            List.of(),
                            Optional.empty()));
            Things things = new Things(level, saved.catalogue());
            Thing object = things.all(ThingKind.OBJECT).findFirst().orElseThrow();
            Map<String, Level> edits = Map.of(
                    "moving",
                    things.transform(List.of(object.id()), pose -> pose.moved(Vec3.ONE)),
                    "adding",
                    things.add(List.of(object)).level());
            for (Map.Entry<String, Level> edit : new TreeMap<>(edits).entrySet()) {
                Checker checker = new Checker();
                AtomicInteger turn = new AtomicInteger();
                Bench.compare(
                        "Check again after " + edit.getKey() + " one object / full check, " + name,
                        0.1,
                        5,
                        () -> checker.check(turn.getAndIncrement() % 2 == 0 ? saved : saved.on(edit.getValue())),
                        () -> new Checker().check(saved));
            }
        }
    }
}
