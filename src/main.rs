fn main() -> std::process::ExitCode {
    simon::run()
}
