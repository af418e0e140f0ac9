//! Why an action changes nothing.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is no stone {0} here.")]
    NoSuchStone(char),
    #[error("A stone slides only along its length.")]
    Sideways,
    #[error("A slide is at least one cell long.")]
    NoDistance,
    #[error("Something is in the way.")]
    Blocked,
    #[error("Nothing has been moved yet.")]
    NothingToUndo,
    #[error("The oracle asks {cost} mana, and you have {mana}.")]
    TooLittleMana { cost: u32, mana: u32 },
    #[error("The oracle has already spoken.")]
    AlreadyShown,
    #[error("That can only be done in a chamber.")]
    NotInChamber,
    #[error("That can only be done in the shop.")]
    NotInShop,
    #[error("There is no such vase.")]
    NoSuchVase,
    #[error("You have no mana to bet.")]
    NoStake,
    #[error("It is one vase to a customer.")]
    AlreadyBet,
    #[error("Ice slides as far as it can, which here is {0}.")]
    IceSlidesOn(u8),
    #[error("A ratchet slides only the way that it points.")]
    AgainstRatchet,
    #[error("There is no way out from here. Undo, or restart.")]
    DeadEnd,
    #[error("You have sworn never to take a move back.")]
    UndoForsworn,
    #[error("You have sworn never to ask the oracle.")]
    OracleForsworn,
    #[error("That can only be done at the gates.")]
    NotAtGates,
    #[error("There is no such gate.")]
    NoSuchGate,
    #[error("You carry no such tool.")]
    NoSuchTool,
    #[error("It is one tool to a chamber.")]
    ToolAlreadyUsed,
    #[error("{0}")]
    Misaimed(&'static str),
    #[error("That would leave no way out, so the tool is not spent.")]
    NoWayOutAfter,
    #[error("There is no such ware.")]
    NoSuchWare,
    #[error("That has been sold.")]
    Sold,
    #[error("That costs {cost} mana, and you have {mana}.")]
    TooDear { cost: u32, mana: u32 },
    #[error("You have no room for it. Say which one it replaces.")]
    NoRoom,
    #[error("You have room for it, and need give nothing up.")]
    HasRoom,
    #[error("There is no way to the daylight from here.")]
    NoWayFree,
    #[error("{0}")]
    Twisted(&'static str),
}
