package app.turnstone.patch.group;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.edit.mapinfo.Bookmark;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import app.turnstone.level.value.Turn;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.combine.Offset;
import app.turnstone.operation.combine.Shift;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GroupsTest {
    private static Level grouped(Level level) {
        Things things = Village.things(level);
        return Groups.add(things, "All", things.all().map(Thing::id).toList());
    }

    private static ThingGroup only(Level level) {
        return Groups.of(level).get(0);
    }

    static List<Level> levels() {
        return List.of(Village.modern(), Village.ancient());
    }

    @ParameterizedTest
    @MethodSource("levels")
    void everyKindIsFoundAgainAfterAnEditAShiftAndASave(Level plain, @TempDir Path temp) throws IOException {
        Level level = grouped(plain);
        Set<ThingId> members = only(level).members();
        assertThat(members).hasSize((int) Village.things(plain).all().count());

        Level moved =
                Groups.follow(level, Village.things(level).transform(members, pose -> pose.moved(new Vec3(10, 0, 0))));
        Level shifted = Shift.of(moved, new Offset(Turn.NONE, 64, 3, 0), Village.CATALOGUE, Progress.NONE)
                .accept();
        ThingGroup saved = only(Levels.write(shifted, temp.resolve("Map")).level());
        assertThat(saved.missing()).isEmpty();
        assertThat(saved.members()).hasSameSizeAs(members);
    }

    @Test
    void theNoiseOfASaveIsForgivenAndAMemberMovedElsewhereIsReportedAndKept() {
        Level level = grouped(Village.modern());
        List<ThingId> moved = List.of(
                Village.ids(level, ThingKind.TREE).get(0),
                Village.ids(level, ThingKind.OBJECT).get(0));
        Function<Float, Level> nudged =
                metres -> Village.things(level).transform(moved, pose -> pose.moved(new Vec3(metres, 0, 0)));

        assertThat(only(nudged.apply(0.002f)).missing()).isEmpty();
        Level lost = nudged.apply(0.01f);
        assertThat(only(lost).describeMissing()).singleElement().asString().contains("Pine", "tree ");
        Level edited = Groups.follow(
                lost,
                Village.things(lost).transform(Village.ids(lost, ThingKind.ITEM_SPAWN), pose -> pose.moved(Vec3.ONE)));
        assertThat(only(edited).missing()).isEqualTo(only(lost).missing());
        assertThat(only(Groups.forgetMissing(edited, "All")).missing()).isEmpty();
    }

    @Test
    void aDeletedThingLeavesItsGroupAndJointsKeepTheirsAsTheRoadChanges() {
        Level level = grouped(Village.modern());
        int count = only(level).members().size();
        Level inserted = Groups.follow(level, RoadEdits.insert(level, 0, 0, 0.5));
        assertThat(only(inserted).members()).hasSize(count).doesNotContain(new ThingId(ThingKind.ROAD_JOINT, 0, 1));

        Level deleted = Groups.follow(
                inserted,
                Village.things(inserted)
                        .remove(Village.ids(level, ThingKind.TREE).subList(0, 1)));
        assertThat(only(deleted).members()).hasSize(count - 1);
        assertThat(only(deleted).missing()).isEmpty();
    }

    @Test
    void whatIsWrittenByHandIsKeptAndADamagedFileIsNeverChanged() {
        Level level = Village.modern()
                .with(
                        LevelFile.TEAM,
                        Bytes.utf8(
                                "\uFEFF{\r\n \"Groups\": {\"Двор\": {\"Locked\": true, \"note\": \"mine\", \"Members\": {\"nonsense\": \"?\"}}},\r\n \"bookmarks\": {\"odd\": 3}}"));
        Level renamed = Groups.rename(
                Groups.add(Village.things(level), "Двор", Village.ids(level, ThingKind.OBJECT)), "Двор", "Yard \"1\"");

        assertThat(only(renamed).locked()).isTrue();
        assertThat(only(renamed).missing()).containsOnlyKeys("nonsense");
        assertThat(TeamFile.section(renamed, TeamSection.GROUPS)
                        .get("Yard \"1\"")
                        .get("note")
                        .text())
                .isEqualTo("mine");
        assertThat(Bookmark.all(renamed)).isEmpty();
        assertThatThrownBy(() -> grouped(Village.modern().with(LevelFile.TEAM, Bytes.utf8("{\"groups\": "))))
                .hasMessageContaining("damaged");
    }
}
