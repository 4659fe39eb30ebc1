package app.turnstone.unity.file;

/**
 * A reference from one object to another.
 *
 * @param file 0 for this bundle; any other is one of Unity's built-in files
 * @param id 0 for nothing
 */
public record ObjectRef(int file, long id) {
    public static final ObjectRef NONE = new ObjectRef(0, 0);

    public boolean isExternal() {
        return file != 0 && id != 0;
    }
}
