package app.turnstone.assets;

import static app.turnstone.assets.TestGame.guid;
import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.config.Host;
import app.turnstone.config.Loadout;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatalogueTest {
    private TestGame game;

    @BeforeEach
    void install(@TempDir Path folder) {
        game = new TestGame(folder).item(4, "Long Rifle").item(6, "Rifle Magazine");
    }

    @Test
    void numberedNamesAreInTheOrderOfTheirNumbers() {
        assertThat(game.item(20, "Pine 10").item(21, "Pine 2").load().search("pine"))
                .extracting(Asset::id)
                .containsExactly(21, 20);
    }

    @Test
    void findsByIdGuidAndWords() {
        Catalogue catalogue = game.table(4, "Guns").load();
        assertThat(catalogue.find(IdSpace.ITEM, 4)).map(Asset::name).contains("Long Rifle");
        assertThat(catalogue.find(IdSpace.SPAWN, 4)).map(Asset::name).contains("Guns");
        assertThat(catalogue.find(guid(6))).map(Asset::id).contains(6);
        assertThat(catalogue.search("rifle")).extracting(Asset::id).containsExactly(6, 4);
        assertThat(catalogue.search(guid(4).toString())).extracting(Asset::name).containsExactly("Long Rifle");
    }

    @Test
    void followsRedirectorsAndGivesUpOnLoops() {
        Catalogue catalogue = game.asset(
                        "Old",
                        "GUID " + guid(50) + "\nType Redirector\nID 50\nAssetCategory Item\nTargetAsset " + guid(4))
                .asset("Loop", "GUID " + guid(51) + "\nType Redirector\nTargetAsset " + guid(51))
                .load();
        assertThat(catalogue.find(IdSpace.ITEM, 50)).map(Asset::name).contains("Long Rifle");
        assertThat(catalogue.find(guid(51))).isEmpty();
    }

    @Test
    void namesTheFilesThatTheGameDrops() {
        Catalogue catalogue = game.asset("Typo", "Type gun\nID 9")
                .asset("Zero", "GUID 0\nType Gun")
                .file("Sandbox/Mine/Low/Low.dat", "Type Gun\nID 10")
                .file("Sandbox/Mine/Ok/Asset.dat", "Type Gun\nID 11\nBypass_ID_Limit")
                .load();
        assertThat(catalogue.problems())
                .hasSize(3)
                .anyMatch(why -> why.contains("Low/Low.dat") && why.contains("reserved"));
        assertThat(catalogue.find(IdSpace.ITEM, 11)).map(Asset::name).contains("Ok");
    }

    @Test
    void theOpenMapsFilesWinAndFollowEdits() {
        Catalogue installed = game.table(7, "Stock")
                .file("Maps/Isle/Level.dat", "")
                .file("Maps/Isle/Bundles/Saved/Saved.dat", "Type Spawn\nID 8")
                .load();
        Map<String, Blob> files = Map.of("Bundles/Mine/Mine.dat", Bytes.utf8("Type Spawn\nID 7"));
        Catalogue open = installed.withMap("Isle", files, List.of());
        assertThat(open.find(IdSpace.SPAWN, 7)).map(Asset::name).contains("Mine");
        assertThat(open.find(IdSpace.SPAWN, 8)).isEmpty();
        assertThat(open.clashes())
                .singleElement()
                .extracting(Catalogue.Clash::describe)
                .asString()
                .contains("Spawn table id 7", "Mine", "Stock");
        assertThat(open.withMap("Isle", new HashMap<>(files), List.of())).isSameAs(open);
        assertThat(open.withMap("Isle", Map.of(), List.of()).find(IdSpace.SPAWN, 7))
                .map(Asset::name)
                .contains("Stock");
    }

    @Test
    void aWorkshopItemWithoutAssetsCountsAsMissing() {
        game.file("w/11/Item.meta", "")
                .file("w/11/A/A.dat", "Type Gun\nID 3000")
                .file("w/12/Item.meta", "")
                .file("w/13/A/A.dat", "Type Gun\nID 3001");
        Catalogue catalogue = game.load(
                Stream.of("w/11", "w/12", "w/13").map(game.folder()::resolve).toArray(Path[]::new));
        assertThat(catalogue.missingWorkshopItems(List.of(11L, 12L, 13L, 14L))).containsExactly(12L, 13L, 14L);
    }

    @Test
    void aLoadoutThatBorrowsFromContentTheMapDoesNotRequireIsNamed() {
        game.file("w/11/Item.meta", "").file("w/11/Mod/Mod.dat", "Type Spawn\nID 3000\nTables 1\nTable_0_Asset_ID 4");
        Catalogue installed = game.load(game.folder().resolve("w/11"));
        Function<List<Long>, List<String>> problems = required -> LoadoutOdds.of(
                        List.of(new Loadout(3000, 1)),
                        installed.withMap("Isle", Map.of(), required).spawnTables())
                .problems();
        assertThat(problems.apply(List.of()))
                .singleElement()
                .asString()
                .contains("Mod (3000) comes from Workshop item 11");
        assertThat(problems.apply(List.of(11L))).isEmpty();
    }

    @Test
    void describesTheLevelAssetThatResolves() {
        Catalogue catalogue = game.modern("Cold", 20, "TagAsset", "")
                .modern("NoGuns", 21, "CraftingBlacklistAsset", "Output_Items\n[\n" + guid(4) + "\n]")
                .modern(
                        "Isle",
                        22,
                        "LevelAsset",
                        "Tags\n[\n%s\n]\nCrafting_Blacklists\n[\n%s\n]\nAllow_Building_In_Safezone_In_Singleplayer true"
                                .formatted(guid(20), guid(21)))
                .load();
        LevelAsset level = LevelAsset.resolve(guid(22), catalogue);
        assertThat(level.tags(Host.SINGLEPLAYER)).containsExactly("Cold", "Singleplayer", "Building in safezones");
        assertThat(level.tags(Host.SERVER)).containsExactly("Cold", "Not singleplayer");
        assertThat(level.blacklists()).containsExactly("NoGuns: bans recipes that make Long Rifle");
        assertThat(LevelAsset.resolve(guid(4), catalogue).note()).contains("not a level asset");
    }
}
