//! What to call the players.

use pegnim_core::{Player, Seat};

/// The player, as the subject of a sentence.
pub(super) fn name(seat: Seat, player: Player) -> &'static str {
    match (seat, player) {
        (Seat::Both | Seat::None, Player::First) => "The first player",
        (Seat::Both | Seat::None, Player::Second) => "The second player",
        _ if seat.includes(player) => "You",
        _ => "The computer",
    }
}

/// Who plays whom, where the computer has this skill.
pub(super) fn describe(seat: Seat, skill: &str) -> String {
    match seat {
        Seat::First => format!("You against the computer ({skill})"),
        Seat::Second => format!("The computer ({skill}) against you"),
        Seat::Both => "Two people".into(),
        Seat::None => format!("The computer ({skill}) against itself"),
    }
}
