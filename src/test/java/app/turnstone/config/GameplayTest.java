package app.turnstone.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.turnstone.base.Bytes;
import app.turnstone.config.json.Json;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GameplayTest {
    private static ConfigDocument parse(String text) {
        return ConfigDocument.parse(Bytes.utf8(text));
    }

    @Test
    void theDifficultysOwnDictionaryBeatsAllModesWhichBeatsTheDefault() {
        LevelConfig config = parse("""
                {HardDifficulty_Config_Overrides: {"Items.Spawn_Chance": 0.9, "Zombies.Min_Drops": -1},
                 Mode_Config_Overrides: {"Items.Spawn_Chance": 0.5, "Zombies.Min_Drops": 2.5, "Gameplay.Chart": 2}}""").values();
        Gameplay hard = Gameplay.resolve(config, Difficulty.HARD, Host.SERVER);
        assertThat(hard.setting("Items.Spawn_Chance"))
                .isEqualTo(new Gameplay.Setting(Json.of(0.9f), Optional.of(Scope.HARD), false));
        assertThat(hard.setting("Zombies.Min_Drops"))
                .isEqualTo(new Gameplay.Setting(Json.of(2), Optional.of(Scope.ALL), false));
        assertThat(hard.setting("Items.Respawn_Time"))
                .isEqualTo(new Gameplay.Setting(Json.of(150), Optional.empty(), false));
        assertThat(hard.bool("Gameplay.Chart")).isTrue();
        assertThat(Gameplay.resolve(config, Difficulty.EASY, Host.SERVER).number("Items.Spawn_Chance"))
                .isEqualTo(0.5f);
    }

    @Test
    void singleplayerDiffersInThreeOfThe241Defaults() {
        assertThat(GameplayKey.all())
                .hasSize(241)
                .filteredOn(key -> !key.fallback(Difficulty.NORMAL, Host.SERVER)
                        .equals(key.fallback(Difficulty.NORMAL, Host.SINGLEPLAYER)))
                .hasSize(3);
    }

    @Test
    void flagsWhatTheGameSkipsOrDrops() {
        ConfigDocument document = parse("""
                {Mode_Config_Overrides: {"items.spawn_chance": 1, "Zombies": {"Min_Drops": 3}, "Gameplay.Chart": "1",
                  "Gameplay.Disable_Motion_Sickness_Options": true, "Items.Respawn_Time": "1.5", "Animals.Respawn_Time": null,
                  "Zombies.Max_Drops": 9}, EasyDifficulty_Config_Overrides: {"Zombies.Min_Drops": 4}}""");
        List<OverrideFlag> flags = Gameplay.flags(document.values());
        assertThat(flags)
                .extracting(flag -> flag.kind().name())
                .containsExactly("SKIPPED", "SKIPPED", "SKIPPED", "SKIPPED", "DOUBTFUL", "DROPS_REST", "DROPPED");
        assertThat(flags.get(0).suggestion()).contains("Items.Spawn_Chance");
        Gameplay easy = Gameplay.resolve(document.values(), Difficulty.EASY, Host.SERVER);
        assertThat(List.of(easy.uint("Zombies.Min_Drops"), easy.uint("Zombies.Max_Drops")))
                .containsExactly(4L, 1L);
        assertThatThrownBy(() -> document.setOverride(Scope.ALL, "Gameplay.Compass", Json.of(true)))
                .hasMessageContaining("null value of Animals.Respawn_Time");
        assertThat(Gameplay.applied(
                        document.unsetOverride(Scope.ALL, "Animals.Respawn_Time")
                                .values(),
                        Scope.ALL))
                .containsKey("Zombies.Max_Drops");
    }
}
