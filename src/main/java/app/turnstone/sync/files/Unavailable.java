package app.turnstone.sync.files;

import app.turnstone.base.Refusal;
import app.turnstone.patch.ContentRef;

/** The other side no longer has some content, or sent something else for it. Asking afresh may help. */
public final class Unavailable extends Refusal {
    private static final long serialVersionUID = 1;

    private final transient ContentRef content;

    Unavailable(ContentRef content) {
        this(content, "A file");
    }

    private Unavailable(ContentRef content, String name) {
        super(name + " changed while it was being sent");
        this.content = content;
    }

    /** The same, for a file whose name is known. */
    public Unavailable of(String name) {
        return name.isEmpty() ? this : new Unavailable(content, name);
    }

    public ContentRef content() {
        return content;
    }
}
