package app.turnstone.store.find;

import app.turnstone.base.Refusal;

/** Someone who has signed in to Steam here. The login name is never read. */
public record SteamUser(long id, String name) {
    /** A Steam id as it is typed: 17 digits. */
    public static long parseId(String text) {
        if (!text.strip().matches("7656\\d{13}")) {
            throw new Refusal("A Steam id is 17 digits that start with 7656, not " + text);
        }
        return Long.parseLong(text.strip());
    }

    public String label() {
        return name.isEmpty() ? Long.toString(id) : name + " (" + id + ")";
    }
}
