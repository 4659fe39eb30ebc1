package app.turnstone.ui.shaping;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.config.TypedInput;
import app.turnstone.generate.nature.Measure;
import app.turnstone.generate.nature.NatureRule;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.form.AssetChoices;
import app.turnstone.ui.form.Form;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Pickers;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.pcollections.TreePVector;

/** The inputs for one rule of nature. */
final class RuleForm {
    private RuleForm() {}

    /** {@code edit} applies a change to the rule on show. */
    static Form<NatureRule> of(
            boolean paints, Pickers pickers, Catalogue catalogue, Consumer<UnaryOperator<NatureRule>> edit) {
        Form<NatureRule> form = new Form<>(176);
        form.text("Name", NatureRule::name, text -> edit.accept(old -> old.withName(text)));
        if (paints) {
            form.picker(
                    pickers,
                    "Material",
                    rule -> AssetChoices.material(rule.assets().get(0), catalogue),
                    (assets, query) -> AssetChoices.materials(assets, query)
                            .map(guid -> new Picker.Choice<>(AssetChoices.material(guid, assets), "", guid)),
                    guid -> edit.accept(old -> old.withAssets(List.of(guid))));
        } else {
            plants(form, pickers, catalogue, edit);
        }
        form.text(
                "Covers (%)",
                rule -> Words.amount(100 * rule.cover()),
                text -> edit.accept(old -> old.withCover(TypedInput.percent(text))));
        form.text(
                "In patches of (m)",
                rule -> Scalars.text((float) rule.patch()),
                text -> edit.accept(old -> old.withPatch(TypedInput.number(text))));
        for (Measure measure : Measure.values()) {
            span(form, measure, edit);
        }
        return form;
    }

    private static void plants(
            Form<NatureRule> form, Pickers pickers, Catalogue catalogue, Consumer<UnaryOperator<NatureRule>> edit) {
        FlowPane chips = new FlowPane(4, 4);
        RefusalLabel notice = new RefusalLabel();
        Button add = pickers.attach(
                Controls.smallButton("rule-add-plant", "Add", MaterialDesignP.PLUS),
                "A tree's or a rock's name",
                RuleForm::plantChoices,
                notice,
                guid -> edit.accept(
                        old -> old.withAssets(TreePVector.from(old.assets()).plus(guid))));
        form.wide(chips);
        form.wide(notice);
        form.onShow(rule -> {
            chips.getChildren()
                    .setAll(rule.assets().stream()
                            .map(guid -> Controls.styled(
                                    Controls.smallButton(
                                            catalogue
                                                    .find(guid)
                                                    .map(Asset::name)
                                                    .orElse(StringUtils.left(guid.toString(), 8)),
                                            MaterialDesignC.CLOSE,
                                            () -> notice.attempt(() ->
                                                    edit.accept(old -> old.withAssets(TreePVector.from(old.assets())
                                                            .minus(guid))))),
                                    "asset-chip"))
                            .toList());
            chips.getChildren().add(add);
        });
        form.text(
                "Per hectare",
                rule -> Scalars.text((float) rule.density()),
                text -> edit.accept(old -> old.withDensity(Math.max(0.01, TypedInput.number(text)))));
        form.text(
                "Size (1 is as made)",
                rule -> Scalars.text((float) rule.size()),
                text -> edit.accept(old -> old.withSize(TypedInput.number(text))));
    }

    static Stream<Picker.Choice<Guid>> plantChoices(Catalogue catalogue, String query) {
        return catalogue.search(query).stream()
                .filter(asset -> (asset.space() == IdSpace.RESOURCE || asset.space() == IdSpace.OBJECT)
                        && !asset.guid().isNone()
                        && catalogue.isReachable(asset))
                .sorted(Comparator.comparing(asset -> asset.space() != IdSpace.RESOURCE))
                .map(asset -> new Picker.Choice<>(asset.label(), asset.type(), asset.guid()));
    }

    private static void span(Form<NatureRule> form, Measure measure, Consumer<UnaryOperator<NatureRule>> edit) {
        HBox ends = Controls.row();
        RefusalLabel notice = form.row(measure.label(), ends);
        Function<NatureRule, NatureRule.Span> span = rule -> rule.limits().getOrDefault(measure, NatureRule.Span.NONE);
        for (boolean from : List.of(true, false)) {
            TextField field = Controls.grow(
                    Controls.withId(new TextField(), Form.id(measure.label()) + (from ? "-from" : "-to")));
            field.setPromptText(from ? "from any" : "to any");
            field.setPrefWidth(40);
            ends.getChildren().add(field);
            TextBinding binding = new TextBinding(
                    field,
                    notice,
                    text -> edit.accept(old -> old.with(
                            measure,
                            from
                                    ? new NatureRule.Span(
                                            text.isBlank() ? Double.NEGATIVE_INFINITY : TypedInput.number(text),
                                            span.apply(old).to())
                                    : new NatureRule.Span(
                                            span.apply(old).from(),
                                            text.isBlank() ? Double.POSITIVE_INFINITY : TypedInput.number(text)))));
            form.onShow(rule -> {
                double end = from ? span.apply(rule).from() : span.apply(rule).to();
                binding.show(Double.isFinite(end) ? Scalars.text((float) end) : "");
            });
        }
    }
}
