/** A link carries a board's code after this, in the part of the address that never reaches a server. */
export const LINK_MARK = '#mines=';
