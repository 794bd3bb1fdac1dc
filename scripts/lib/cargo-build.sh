#!/bin/bash
# Meson's build step. Usage: cargo-build.sh CARGO SOURCE_DIR BUILD_DIR BINARY...
set -euo pipefail
cargo=$1 source_dir=$2 build_dir=$3

# Under `sudo meson install`, build as the directory's owner: root may have no Rust, and
# would leave files in the owner's Cargo cache that the owner cannot replace.
if [[ $EUID == 0 && ! -O $build_dir ]]; then
    exec setpriv --reuid "$(stat -c %u "$build_dir")" --regid "$(stat -c %g "$build_dir")" \
        --init-groups "$0" "$@"
fi
shift 3

cd "$source_dir"
# sudo resets PATH, and rustc lies beside cargo.
PATH=$PATH:$(dirname "$cargo") "$cargo" build --locked --release "${@/#/--bin=}"
cp --remove-destination "${@/#/$CARGO_TARGET_DIR/release/}" "$build_dir"
