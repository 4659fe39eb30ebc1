package app.turnstone.check.config;

import app.turnstone.assets.IdSpace;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Gameplay;
import app.turnstone.config.Host;
import app.turnstone.config.OutOfRange;
import app.turnstone.config.Scope;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.ZombieTable;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A gameplay override outside the range in which it means something. The arena's settings have rules of their own. */
public final class ValueOutOfRange extends Rule {
    public ValueOutOfRange() {
        super(
                RuleId.CONFIG_OUT_OF_RANGE,
                "Settings outside their range",
                LevelFile.Kind.CONFIG,
                LevelFile.Kind.ZOMBIE_TABLES,
                LevelFile.Kind.ANIMALS,
                LevelFile.Kind.HIERARCHY,
                LevelFile.Kind.NODES);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        Set<String> said = new HashSet<>();
        for (Difficulty difficulty : List.of(Difficulty.NORMAL, Difficulty.EASY, Difficulty.HARD)) {
            Gameplay settings = Gameplay.resolve(level.config(), difficulty, Host.SERVER);
            Stream.concat(OutOfRange.in(settings, level.config()).stream(), hits(subject, settings))
                    .filter(one -> !one.key()
                            .matches("Events\\.Arena_(Min_Players|Compactor_(Speed|Shrink).*|(?!Finale).*_Timer)"))
                    .filter(one -> !one.key().equals("Events.Airdrop_Force")
                            || !level.items(ItemType.AIRDROP).isEmpty())
                    .forEach(one -> {
                        Optional<Scope> scope = settings.setting(one.key()).source();
                        if (said.add(scope + one.key())) {
                            found.add(describe(
                                    one,
                                    scope,
                                    one.key().equals("Players.Health_Default") && settings.uint(one.key()) % 256 == 0));
                        }
                    });
        }
    }

    private Problem describe(OutOfRange one, Optional<Scope> scope, boolean startsDead) {
        Problem problem = problem(
                        startsDead ? Severity.ERROR : one.minor() ? Severity.NOTICE : Severity.WARNING,
                        LevelFile.CONFIG,
                        scope.filter(it -> it != Scope.ALL)
                                        .map(it -> "On " + it.label() + ": ")
                                        .orElse("")
                                + one.message(),
                        startsDead ? "Players start with no health" : one.effect())
                .about(scope.orElse(Scope.ALL) + " " + one.key())
                .at(new Place.Setting(one.key()));
        return scope.map(where -> one.meant()
                        .map(share -> problem.offer(
                                "Set it to " + share, configure(config -> config.setOverride(where, one.key(), share))))
                        .orElse(problem)
                        .offer("Remove the override", configure(config -> config.unsetOverride(where, one.key()))))
                .orElse(problem);
    }

    /** The hardest hit of a zombie and of an animal, where the map scales it. */
    private static Stream<OutOfRange> hits(Subject subject, Gameplay settings) {
        Optional<OutOfRange> zombie = subject.level().get(LevelFile.ZOMBIE_TABLES).tables().stream()
                .max(Comparator.comparingInt(ZombieTable::damage))
                .flatMap(table -> OutOfRange.ofHit(
                        settings,
                        "Zombies.Damage_Multiplier",
                        table.damage(),
                        "the zombies of \"" + table.name() + "\""));
        Optional<OutOfRange> animal = subject.level().get(LevelFile.ANIMALS).tables().stream()
                .flatMap(table -> TableOdds.of(table, SpawnKind.ANIMAL, subject.catalogue()).assets().keySet().stream())
                .flatMap(id -> subject.catalogue().find(IdSpace.ANIMAL, id).stream())
                .max(Comparator.comparingInt(asset -> asset.body().integer("Damage", 0)))
                .flatMap(asset -> OutOfRange.ofHit(
                        settings, "Animals.Damage_Multiplier", asset.body().integer("Damage", 0), asset.label()));
        return Stream.of(zombie, animal)
                .flatMap(Optional::stream)
                .filter(one -> settings.setting(one.key()).source().isPresent());
    }
}
