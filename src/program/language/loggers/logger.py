class QueensLogger:
    """Appends events to the log. It imports nothing into the user's names."""

    file = open("queens.log", "a")  # noqa: SIM115
    events = 0
    last_test = 0

    @classmethod
    def log(cls, kind: str, depth: object, line: int, value: object) -> None:
        test = 2 * line + (1 if value else 0) if kind == "C" else 0
        if (test and test == cls.last_test) or cls.events >= 500000:
            return
        cls.events += 1
        cls.last_test = test
        cls.file.write(f"{kind} {depth} {line} {value}\n")
        if not test:
            cls.file.flush()

    @classmethod
    def depth(cls) -> int:
        frame, depth = __import__("sys")._getframe(), 0
        while frame and cls.events < 500000:
            frame, depth = frame.f_back, depth + 1
        return depth

    @classmethod
    def test(cls, line: int, holds: object) -> bool:
        cls.log("C", 0, line, 1 if holds else 0)
        return bool(holds)

    @classmethod
    def each(cls, kind: str, depth: int, line: int, values: "list[object]") -> object:
        for value in values:
            cls.log(kind, depth, line, value)
            yield value
