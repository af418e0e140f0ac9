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
}
