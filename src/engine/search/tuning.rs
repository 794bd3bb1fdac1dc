//! The search's margins and reductions, which `wuziqi-train` tunes by games.

/// Depth is counted in sixteenths of a ply, so that forced moves can cost less than free ones.
pub const PLY: i32 = 16;

/// Declares each knob with its value, the step by which tuning tries it, and its value for the levels.
macro_rules! knobs {
    ($($(#[$doc:meta])* $name:ident: $value:expr, $step:expr, $for_levels:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Tuning {
            pub const BUILT_IN: Self = Self { $($name: $value,)* };
            pub const FOR_LEVELS: Self = Self { $($name: $for_levels,)* };

            #[cfg(any(test, feature = "train"))]
            pub fn knobs(&mut self) -> Vec<Knob<'_>> {
                vec![$(Knob { name: stringify!($name), value: &mut self.$name, step: $step },)*]
            }
        }
    };
}

#[cfg(any(test, feature = "train"))]
pub struct Knob<'a> {
    pub name: &'static str,
    pub value: &'a mut i32,
    pub step: i32,
}

// A new knob goes last: a resumed run draws its trials again, knob by knob.
knobs! {
    /// The depth that an answer to an open three uses up. A free move takes a ply, and a block none.
    answer_cost: 6, 3, 6;
    /// How far below the horizon open threes are still answered.
    answer_depth: 37, 10, 37;
    /// How far above beta a value is trusted without a search: at the horizon, for each ply, and
    /// more in the face of a fork or an open three.
    futility_base: -42, 40, -28;
    futility_slope: 66, 20, 61;
    futility_in_danger: 500, 100, 612;
    /// The same below alpha, where only fours could still help.
    razor_base: 284, 80, 284;
    razor_slope: 129, 50, 129;
    /// A pass is tried this far above beta, and searched this much less deep.
    pass_margin: 68, 50, 68;
    pass_reduction: 19, 12, 19;
    /// For a position of which the table knows no move.
    unknown_reduction: 12, 6, 12;
    /// How many moves are tried: at the horizon, and for every four plies.
    breadth_base: 4, 1, 4;
    breadth_slope: 7, 4, 7;
    /// The most surprising move that is tried: at the horizon, and for each ply.
    surprise_base: 150, 40, 124;
    surprise_slope: 68, 12, 53;
    /// How many more plies' worth of both on the principal line, and while every move so far loses.
    principal_breadth: 20, 16, 20;
    desperate_breadth: 121, 24, 121;
    /// A late move's reduction grows with its surprise, and with surprise and rank times depth.
    surprise_reduction: 38, 12, 44;
    deep_surprise_reduction: 27, 8, 27;
    deep_rank_reduction: 23, 8, 23;
    /// What is taken off a reduction: always, on the principal line, at the root, for a three, a
    /// four, and an answer to a three.
    base_relief: 21, 6, 21;
    principal_relief: 0, 6, 0;
    root_relief: 11, 8, 11;
    three_relief: 2, 6, 2;
    four_relief: -6, 8, -12;
    answer_relief: -5, 6, -5;
    /// Added where a cut-off is expected.
    cut_reduction: -2, 6, -7;
    /// What history at its limit, and being the last refutation, add to a prior.
    history_weight: 75, 32, 94;
    refutation_bonus: 87, 24, 87;
    aspiration_window: 40, 20, 57;
    /// The depth that a move against a coming four-three uses up.
    fork_cost: 11, 3, 16;
    /// Added to the network's value for the side to move: always, and at most for its known errors.
    tempo: 24, 12, 0;
    most_correction: 224, 80, 0;
    /// The 64ths by which the network is doubted where it says that the last move gained, or lost.
    gain_doubt: 12, 6, 0;
    loss_doubt: 4, 4, 0;
    /// Replies are reduced less after a surprising move, and a little more after an expected one.
    reply_relief: 8, 6, 0;
}
