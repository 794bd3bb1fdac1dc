fn main() -> std::process::ExitCode {
    wuziqi::run_training()
}
