package app.turnstone.ui.arena;

import app.turnstone.arena.ArenaRules;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Gameplay;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.Scope;
import app.turnstone.config.TypedInput;
import app.turnstone.config.json.Json;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The compactor's settings, changed as overrides in Config.json. */
final class RulesPane {
    private static final String SPEED = "";

    /** By key after {@code Events.}; the speed's depends on the level's size. */
    private static final List<Map.Entry<String, String>> SETTINGS = List.of(
            Map.entry(SPEED, "Speed (m/s)"),
            Map.entry("Arena_Compactor_Shrink_Factor", "Next radius (share)"),
            Map.entry("Arena_Compactor_Pause_Timer", "Pause (s)"),
            Map.entry("Arena_Compactor_Delay_Timer", "First delay (s)"),
            Map.entry("Arena_Compactor_Damage", "Damage"),
            Map.entry("Arena_Compactor_Extra_Damage_Per_Second", "Extra damage (/s)"),
            Map.entry("Arena_Min_Players", "Teams needed"),
            Map.entry("Arena_Clear_Timer", "Warm-up (s)"),
            Map.entry("Arena_Finale_Timer", "Finale (s)"),
            Map.entry("Arena_Restart_Timer", "Intermission (s)"),
            Map.entry("Airdrop_Speed", "Plane (m/s)"));

    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final ArenaModel model;
    private final CheckBox onlyThis = Controls.withId(new CheckBox(), "rules-only-this");
    private final RefusalLabel notice = new RefusalLabel();
    private final VBox root;

    RulesPane(CurrentMap currentMap, MapEdits edits, Notices notices, ArenaModel model) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.model = model;
        onlyThis.textProperty()
                .bind(model.difficulty.map(difficulty -> "Make changes for " + difficulty.label() + " only"));
        CheckBox compactor = new CheckBox("The compactor is on");
        compactor.setOnAction(event -> notices.attempt(() -> edits.configure(
                "Set Use_Arena_Compactor", config -> config.set("Use_Arena_Compactor", compactor.isSelected()))));
        model.onSetup(setup -> compactor.setSelected(setup.arena().rules().compactor()));
        GridPane form = Controls.form();
        form.setVgap(4);
        SETTINGS.forEach(setting -> number(form, setting.getKey(), setting.getValue()));
        root = Controls.styled(
                new VBox(
                        compactor,
                        new Separator(),
                        onlyThis,
                        toggle("Arena_Use_Compactor_Pause", "It closes in stages"),
                        toggle("Use_Airdrops", "Airdrops come"),
                        notice,
                        form,
                        Controls.hint(
                                "These are overrides in Config.json. A host's own settings beat them, and are greyed out here.")),
                "arena-pane");
    }

    Node node() {
        return root;
    }

    private CheckBox toggle(String name, String label) {
        CheckBox box = new CheckBox(label);
        box.setOnAction(event -> notice.attempt(() -> set(name, Optional.of(Json.of(box.isSelected())))));
        model.onSetup(setup -> {
            box.setSelected(settings(setup).bool(key(name)));
            box.setDisable(settings(setup).setting(key(name)).fromHost());
        });
        return box;
    }

    private void number(GridPane form, String name, String label) {
        TextField input =
                Controls.grow(Controls.withId(new TextField(), "rule-" + (name.equals(SPEED) ? "speed" : name)));
        input.setPrefColumnCount(4);
        TextBinding binding = new TextBinding(
                input, notice, text -> set(name, Optional.of(TypedInput.gameplay(GameplayKey.named(key(name)), text))));
        Button reset = Controls.iconButton(
                MaterialDesignR.RESTORE,
                "Remove the override",
                () -> notice.attempt(() -> set(name, Optional.empty())));
        Controls.field(form, label, Controls.row(input, reset));
        model.onSetup(setup -> {
            Gameplay.Setting setting = settings(setup).setting(key(name));
            binding.show(setting.value().toString());
            input.setTooltip(
                    new Tooltip(key(name) + "\n" + GameplayKey.named(key(name)).meaning()));
            reset.setVisible(setting.source().isPresent());
            input.setDisable(setting.fromHost());
        });
    }

    /** The difficulty's own override goes either way, as it would hide one for all modes. */
    private void set(String name, Optional<Json> value) {
        String key = key(name);
        Scope own = model.difficulty.get().scope();
        Scope scope = onlyThis.isSelected() ? own : Scope.ALL;
        edits.configure((value.isPresent() ? "Set " : "Reset ") + key, config -> {
            ConfigDocument base = scope == own ? config : config.unsetOverride(own, key);
            return value.map(json -> base.setOverride(scope, key, json))
                    .orElseGet(() -> base.unsetOverride(scope, key));
        });
    }

    private String key(String name) {
        return name.equals(SPEED)
                ? ArenaRules.speedKey(currentMap.level().info().size())
                : "Events." + name;
    }

    private Gameplay settings(ArenaModel.Setup setup) {
        return Gameplay.resolve(setup.arena().level().config(), model.difficulty.get(), model.hosts.get());
    }
}
