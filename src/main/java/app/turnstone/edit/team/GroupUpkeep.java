package app.turnstone.edit.team;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.level.TeamSection;
import app.turnstone.patch.group.Groups;
import app.turnstone.patch.group.ThingGroup;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class GroupUpkeep implements SectionUpkeep {
    @Override
    public Level edited(Level before, Level after) {
        return Groups.follow(before, after);
    }

    /** The members have followed their things by now. */
    @Override
    public Level moved(Level level, MapMove move) {
        return level;
    }

    /** The other map's things have new ids, so each member is found again by its place. */
    @Override
    public Level combined(Level level, Level other, String otherName) {
        List<ThingGroup> groups = Groups.of(other);
        if (groups.isEmpty()) {
            return level;
        }
        Map<List<Object>, ThingId> byPlace = new Things(level, Catalogue.EMPTY)
                .all()
                .collect(Collectors.toMap(GroupUpkeep::place, Thing::id, (earlier, later) -> later));
        Level next = level;
        for (ThingGroup group : groups) {
            String name = SectionUpkeep.freeName(next, TeamSection.GROUPS, group.name(), otherName);
            List<ThingId> members = new Things(other, Catalogue.EMPTY)
                    .find(group.members()).stream()
                            .flatMap(thing -> Stream.ofNullable(byPlace.get(place(thing))))
                            .toList();
            next = Groups.add(new Things(next, Catalogue.EMPTY), name, members);
            next = Groups.set(
                    Groups.set(next, name, Groups.Flag.HIDDEN, group.hidden()),
                    name,
                    Groups.Flag.LOCKED,
                    group.locked());
        }
        return next;
    }

    /** Old-style objects arrive as ordinary ones. */
    private static List<Object> place(Thing thing) {
        return List.of(
                thing.kind() == ThingKind.OLD_OBJECT ? ThingKind.OBJECT : thing.kind(),
                thing.position().x(),
                thing.position().z(),
                thing.clingsToGround() ? 0f : thing.position().y());
    }
}
