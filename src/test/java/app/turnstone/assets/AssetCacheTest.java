package app.turnstone.assets;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.base.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetCacheTest {
    @TempDir
    Path temp;

    private TestGame game;

    @BeforeEach
    void install() throws IOException {
        game = new TestGame(temp.resolve("game"))
                .item(4, "Long Rifle")
                .item(6, "Mägazine")
                .table(7, "Guns")
                .modern("Pine", 9, "FoliageResourceInfoAsset", "Density 3")
                .asset("Typo", "Type gun\nID 9")
                .file("Bundles/MasterBundle.dat", "Asset_Bundle_Name core.masterbundle\nAsset_Prefix Assets")
                .file("Sandbox/Mine/Rival/Rival.dat", "Type Gun\nID 4\nBypass_ID_Limit")
                .aged();
    }

    private AssetCache cache() {
        return new AssetCache(temp.resolve("cache"));
    }

    private Catalogue nextRun() {
        return cache().current(game.sources(), Progress.NONE);
    }

    private static List<String> described(Catalogue catalogue) {
        return Stream.of(
                        catalogue.assets().stream()
                                .map(it -> List.of(
                                        it.name(),
                                        it.internalName(),
                                        it.type(),
                                        it.space(),
                                        it.id(),
                                        it.guid(),
                                        it.source(),
                                        it.path(),
                                        it.body().keys())),
                        catalogue.masterBundles().stream(),
                        catalogue.problems().stream(),
                        catalogue.clashes().stream().map(Catalogue.Clash::describe))
                .flatMap(part -> part.map(String::valueOf))
                .toList();
    }

    @Test
    void remembersAllThatWasRead() {
        assertThat(cache().remembered(game.sources())).isEmpty();
        nextRun();

        AssetCache cache = cache();
        Catalogue remembered = cache.remembered(game.sources()).orElseThrow();
        assertThat(described(remembered)).hasSize(8).isEqualTo(described(game.load()));
        assertThat(cache.current(game.sources(), Progress.NONE)).isSameAs(remembered);
        assertThat(cache.remembered(game.sources().subList(0, 1))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"renamed", "added", "deleted", "unnamed", "mended", "uninstalled"})
    void followsAChangeOnDisk(String change) throws IOException {
        List<String> before = described(nextRun());
        switch (change) {
            case "renamed" -> game.file("Bundles/Item_4/English.dat", "Name Long Rifla");
            case "added" -> game.item(5, "Pistol");
            case "deleted" -> PathUtils.deleteDirectory(game.folder().resolve("Bundles/Item_6"));
            case "unnamed" -> Files.delete(game.folder().resolve("Bundles/Item_6/English.dat"));
            case "mended" -> game.asset("Typo", "Type Gun\nID 9");
            default -> PathUtils.deleteDirectory(game.folder().resolve("Sandbox"));
        }
        game.aged();

        assertThat(described(nextRun())).isEqualTo(described(game.load())).isNotEqualTo(before);
        assertThat(cache().remembered(game.sources()).map(AssetCacheTest::described))
                .contains(described(game.load()));
    }

    @Test
    void doesNotTrustTheTimeOfAFileThatWasJustWritten() throws IOException {
        Path names = game.folder().resolve("Bundles/Item_6/English.dat");
        FileTime now = Files.getLastModifiedTime(Files.writeString(names, "Name Clip"));
        nextRun();
        Files.setLastModifiedTime(Files.writeString(names, "Name Drum"), now);

        assertThat(nextRun().find(IdSpace.ITEM, 6)).map(Asset::name).contains("Drum");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 200})
    void aDamagedCacheIsMadeAgain(int at) throws IOException {
        nextRun();
        Path file = temp.resolve("cache/assets");
        byte[] whole = Files.readAllBytes(file);
        byte[] flipped = whole.clone();
        flipped[at] ^= 0x7F;
        for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
            Files.write(file, damaged);
            assertThat(cache().remembered(game.sources())).isEmpty();
            assertThat(described(nextRun())).isEqualTo(described(game.load()));
            assertThat(file).hasBinaryContent(whole);
        }
    }

    @Test
    void worksWhereItCannotWrite() throws IOException {
        Files.writeString(temp.resolve("cache"), "in the way");

        assertThat(described(nextRun())).isEqualTo(described(game.load()));
    }
}
