package app.turnstone.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.check.Checker;
import app.turnstone.check.Report;
import app.turnstone.check.rule.Provenance;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.store.MapAssets;
import app.turnstone.store.find.Installation;
import app.turnstone.things.AssetRef;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkIndexTest {
    @TempDir
    Path temp;

    private static Level own(Level level, String name, String text) {
        return level.with(LevelFile.carried("Bundles/" + name + "/" + name + ".dat"), Bytes.utf8(text));
    }

    @Test
    void aTableIsUsedByRewardsInBothFormsAndTheIndexFollowsEdits() {
        Level level = own(
                Levels.tiny(),
                "Crate",
                "Type Small\nInteractability_Rewards 1\nInteractability_Reward_0_Type Item_Random\nInteractability_Reward_0_ID 50000\n");
        level = own(
                level, "Gift", "Type RewardsList\nRewards\n[\n{\nType Item_Random\nID " + new Guid(6, 6) + "\n}\n]\n");
        level = own(level, "Table", "GUID " + new Guid(6, 6) + "\nType Spawn\nID 50000\n");
        Catalogue catalogue = MapAssets.overlay(Catalogue.EMPTY, "Isle", level);
        LinkIndex index = LinkIndex.EMPTY.updated(level, catalogue);
        Asset table = catalogue.spawnTables().table(50_000).orElseThrow();
        assertThat(index.usedBy(table))
                .extracting(use -> use.file() + " " + use.key())
                .containsExactly(
                        "Bundles/Crate/Crate.dat Interactability_Reward_0_ID", "Bundles/Gift/Gift.dat Rewards[0].ID");
        Level edited = own(level, "Crate", "Type Small\n");
        assertThat(index.updated(edited, MapAssets.overlay(catalogue, "Isle", edited))
                        .usedBy(table))
                .extracting(Reference::key)
                .containsExactly("Rewards[0].ID");
    }

    @Test
    void anAreaStaysWhereAnAssetOfTheGameWouldBeMisdirected() {
        Catalogue game = new TestGame(temp)
                .asset(
                        "Door",
                        "Type Small\nGUID " + new Guid(6, 7)
                                + "\nConditions 1\nCondition_0_Type Kills_Horde\nCondition_0_Nav 1")
                .load();
        Level areas = Village.modern();
        List<ThingId> flags = Village.ids(areas, ThingKind.NAV_FLAG);
        Level placed = areas.update(
                LevelFile.OBJECTS,
                file -> file.withRows(file.rows().plus(LevelObject.placed(new Guid(6, 7), 0, Vec3.ZERO, 999))));
        assertThat(LinkIndex.of(areas, game).naming(flags))
                .as("while the map does not use it")
                .isEmpty();
        LinkIndex index = LinkIndex.of(placed, game);
        assertThat(index.naming(flags.subList(1, 2))).extracting(Reference::key).containsExactly("Condition_0_Nav");
        assertThatThrownBy(() -> Retargeting.requireAreasCanGo(index, flags.subList(0, 1)))
                .hasMessageContaining("Door");
        Retargeting.requireAreasCanGo(index, flags.subList(2, 3));
        assertThatThrownBy(() -> MergedLinks.of(areas, placed, "Other", game)).hasMessageContaining("Door");
    }

    @Test
    void polarisHasNoDanglingStoryLinkAndSevenIgnoredEntries() throws IOException {
        Level level = Levels.load(RealMaps.folder("A6 Polaris")).level();
        Catalogue catalogue = MapAssets.overlay(
                Installation.find(Optional.of(RealMaps.steam()), Optional.empty())
                        .catalogue(Progress.NONE),
                "A6 Polaris",
                level);
        Report report = new Checker().check(new Subject(level, catalogue, 8, Provenance.NONE));
        assertThat(report.where(problem -> problem.id() == RuleId.LINK_DANGLING
                                && problem.file().contains("/NPCs/"))
                        .problems())
                .isEmpty();
        assertThat(report.where(problem -> problem.id() == RuleId.LINK_BEYOND_COUNT)
                        .count(Severity.WARNING))
                .isEqualTo(7);
    }

    @Test
    void theAssetsInUseStayUntilTheLevelNamesAnother() {
        Catalogue game = new TestGame(temp)
                .asset("Door", "Type Small\nGUID " + new Guid(6, 7))
                .load();
        Level level = Village.modern();
        Things things = new Things(level, game);
        List<ThingId> first = Village.ids(level, ThingKind.OBJECT).subList(0, 1);
        LinkIndex index = LinkIndex.EMPTY.updated(level, game);
        AssetsInUse before = index.inUse();
        Level withDoor = level.update(
                LevelFile.OBJECTS,
                file -> file.withRows(file.rows().plus(LevelObject.placed(new Guid(6, 7), 0, Vec3.ZERO, 999))));

        assertThat(List.of(
                        things.transform(first, pose -> pose.moved(Vec3.ONE)),
                        things.add(things.find(first)).level()))
                .allSatisfy(edited ->
                        assertThat(index.updated(edited, game).inUse()).isSameAs(before));
        assertThat(before.all()).isEmpty();
        assertThat(index.updated(withDoor, game).inUse().all())
                .extracting(Asset::internalName)
                .containsExactly("Door");
    }

    @Test
    void anUpdatedIndexHasTheLevelsReferencesOfAFreshOne() {
        Level level = Village.modern();
        Things things = new Things(level, Catalogue.EMPTY);
        List<ThingId> first = Village.ids(level, ThingKind.OBJECT).subList(0, 1);
        LinkIndex index = LinkIndex.EMPTY.updated(level, Catalogue.EMPTY);
        for (Level edited : List.of(things.transform(first, pose -> pose.moved(Vec3.ONE)), things.remove(first))) {
            assertThat(index.updated(edited, Catalogue.EMPTY).ofLevel())
                    .isNotEqualTo(index.ofLevel())
                    .isEqualTo(LinkIndex.EMPTY.updated(edited, Catalogue.EMPTY).ofLevel());
        }
    }

    @Test
    void anObjectFallsBackOnItsIdOnlyAmongWhatPlayersHave() {
        TestGame mod = new TestGame(temp.resolve("777"))
                .file("Object.meta", "")
                .asset("Boulder", "Type Large\nID 36000\nGUID " + new Guid(6, 8));
        Catalogue installed = new TestGame(temp.resolve("game"))
                .asset("Door", "Type Small\nID 12\nGUID " + new Guid(6, 7))
                .load(mod.folder());
        Level level = Levels.tiny()
                .update(
                        LevelFile.OBJECTS,
                        file -> file.withRows(file.rows()
                                .plus(LevelObject.placed(new Guid(9, 1), 12, Vec3.ZERO, 1))
                                .plus(LevelObject.placed(new Guid(9, 2), 36_000, Vec3.ZERO, 2))));
        Catalogue alone = installed.withMap("Isle", Map.of(), List.of());
        Catalogue requiring = installed.withMap("Isle", Map.of(), List.of(777L));

        assertThat(LinkIndex.of(level, alone).missingPlaced())
                .extracting(Reference::value)
                .containsExactly(new Guid(9, 2).toString());
        assertThat(AssetRef.resolve(alone, new Guid(9, 2), IdSpace.OBJECT, 36_000)
                        .missing())
                .isTrue();
        assertThat(LinkIndex.of(level, requiring).missingPlaced()).isEmpty();
    }
}
