//! The search's margins and reductions, which `wuziqi-train` tunes by games.

/// Depth is counted in sixteenths of a ply, so that forced moves can cost less than free ones.
pub const PLY: i32 = 16;

/// Declares each knob with its value, and the step by which tuning tries it.
macro_rules! knobs {
    ($($(#[$doc:meta])* $name:ident: $value:expr, $step:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Tuning {
            pub const BUILT_IN: Self = Self { $($name: $value,)* };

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

knobs! {
    /// The depth that an answer to an open three uses up. A free move takes a ply, and a block none.
    answer_cost: 8, 3;
    /// How far below the horizon open threes are still answered.
    answer_depth: 32, 10;
    /// How far above beta a value is trusted without a search: at the horizon, for each ply, and
    /// more in the face of a fork or an open three.
    futility_base: 30, 40;
    futility_slope: 70, 20;
    futility_in_danger: 300, 100;
    /// The same below alpha, where only fours could still help.
    razor_base: 250, 80;
    razor_slope: 170, 50;
    /// A pass is tried this far above beta, and searched this much less deep.
    pass_margin: 0, 50;
    pass_reduction: 48, 12;
    /// For a position of which the table knows no move.
    unknown_reduction: 8, 6;
    /// How many moves are tried: at the horizon, and for every four plies.
    breadth_base: 3, 1;
    breadth_slope: 12, 4;
    /// The most surprising move that is tried: at the horizon, and for each ply.
    surprise_base: 190, 40;
    surprise_slope: 36, 12;
    /// How many more plies' worth of both on the principal line, and while every move so far loses.
    principal_breadth: 32, 16;
    desperate_breadth: 64, 24;
    /// A late move's reduction grows with its surprise, and with surprise and rank times depth.
    surprise_reduction: 24, 12;
    deep_surprise_reduction: 24, 8;
    deep_rank_reduction: 16, 8;
    /// What is taken off a reduction: always, on the principal line, at the root, for a three, a
    /// four, and an answer to a three.
    base_relief: 8, 6;
    principal_relief: 8, 6;
    root_relief: 16, 8;
    three_relief: 0, 6;
    four_relief: 0, 8;
    answer_relief: 0, 6;
    /// Added where a cut-off is expected.
    cut_reduction: 6, 6;
    /// What history at its limit, and being the last refutation, add to a prior.
    history_weight: 64, 32;
    refutation_bonus: 40, 24;
    aspiration_window: 60, 20;
}
