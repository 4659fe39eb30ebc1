package app.turnstone.reach;

/** Whether players can get at something. Near an object without a model, what is not reached is unknown. */
public enum Access {
    REACHED,
    UNKNOWN,
    UNREACHED
}
