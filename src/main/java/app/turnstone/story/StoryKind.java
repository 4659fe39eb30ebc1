package app.turnstone.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.schema.AssetForm;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of asset that a story is made of. */
public enum StoryKind {
    CHARACTER("Character", "NPC"),
    DIALOGUE("Dialogue", "Dialogue"),
    QUEST("Quest", "Quest"),
    VENDOR("Vendor", "Vendor"),
    REWARDS_LIST("Rewards list", "RewardsList"),
    CURRENCY("Currency", "ItemCurrency"),
    /** One that has conditions, rewards or a dialogue. */
    OBJECT("Object", "OBJECT");

    private final String label;
    private final String form;

    StoryKind(String label, String form) {
        this.label = label;
        this.form = form;
    }

    public String label() {
        return label;
    }

    /** The name of its {@link AssetForm}, which for all but currencies and objects is also its Type. */
    public String form() {
        return form;
    }

    /** Every object counts, since any can be given conditions. */
    public static Optional<StoryKind> of(Asset asset) {
        String name = AssetForm.ofType(asset.type()).name();
        return Stream.of(values()).filter(kind -> kind.form.equals(name)).findFirst();
    }

    /** Whether an asset plays a part in a story as it is. */
    public static boolean takesPart(Asset asset) {
        return of(asset)
                .filter(kind -> kind != OBJECT
                        || Stream.of(
                                        "Conditions",
                                        "Interactability_Conditions",
                                        "Interactability_Rewards",
                                        "Interactability_Dialogue")
                                .anyMatch(asset.body()::has))
                .isPresent();
    }

    public boolean is(Asset asset) {
        return of(asset).equals(Optional.of(this));
    }

    /** Whether a placed thing of this asset can be talked to. */
    public static boolean talks(Asset asset) {
        return CHARACTER.is(asset) || asset.body().has("Interactability_Dialogue");
    }
}
