package app.turnstone.check.arena;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Loadout;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.LevelType;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.List;
import java.util.Locale;

/** Settings and volumes that this type of map never uses. */
public final class WrongMapType extends Rule {
    public WrongMapType() {
        super(
                RuleId.ARENA_UNUSED,
                "Settings that this map never uses",
                LevelFile.Kind.INFO,
                LevelFile.Kind.CONFIG,
                LevelFile.Kind.HIERARCHY,
                LevelFile.Kind.NODES);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        if (!subject.canRead(LevelFile.INFO)) {
            return;
        }
        boolean arena = level.info().type() == LevelType.ARENA;
        String type = level.info().type().label().toLowerCase(Locale.ROOT);
        String key = arena ? "Trains" : Loadout.ARENA;
        if (!level.config().get(key).items().isEmpty()) {
            found.add(warning(LevelFile.CONFIG, key + " is set, and the map's type is " + type, "The game ignores it")
                    .about(key)
                    .at(new Place.Setting(key))
                    .offer("Remove the setting", configure(config -> config.unset(key))));
        }
        if (!level.items(ItemType.ARENA_COMPACTOR).isEmpty()
                && (!arena || !level.config().bool("Use_Arena_Compactor"))) {
            List<ThingId> ids = new Things(level, Catalogue.EMPTY)
                    .all(ThingKind.VOLUME)
                    .filter(thing -> thing.item()
                            .filter(item -> item.type() == ItemType.ARENA_COMPACTOR)
                            .isPresent())
                    .map(Thing::id)
                    .toList();
            Problem problem = warning(
                            level.hierarchy().items(ItemType.ARENA_COMPACTOR).isEmpty()
                                    ? LevelFile.NODES
                                    : LevelFile.HIERARCHY,
                            "The map has " + Words.count(ids.size(), "arena circle") + ", and "
                                    + (arena ? "Use_Arena_Compactor is off" : "its type is " + type),
                            "The game ignores them")
                    .at(new Place.Placed(ids));
            found.add((arena
                            ? problem.offer(
                                    "Turn the compactor on",
                                    configure(config -> config.set("Use_Arena_Compactor", true)))
                            : problem)
                    .offer("Remove the circles", next -> new Things(next, Catalogue.EMPTY).remove(ids)));
        }
    }
}
