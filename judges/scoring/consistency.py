"""Finds contradictions in ordinary replies: at most one model call a turn, however long the journey."""

from collections import Counter, defaultdict, deque

from fadeline.judges.excerpts import stems
from fadeline.judges.model.asking import locate
from fadeline.judges.model.judge import REPLY_CHARACTERS, ModelJudge
from fadeline.judges.scoring.results import Contradiction
from fadeline.scenarios.turn import Turn

MOST_EARLIER = 3
MOST_BETWEEN = 4
REMEMBERED_PER_WORD = 8
SHARED_WORDS = 2


class ConsistencyCheck:
    """Give it every answered turn of one journey, in order."""

    def __init__(self, judge: ModelJudge) -> None:
        self._judge = judge
        self._turns: dict[int, Turn] = {}
        self._places: defaultdict[str, deque[int]] = defaultdict(lambda: deque(maxlen=REMEMBERED_PER_WORD))
        self._uses = Counter[str]()
        self._updates: defaultdict[str, deque[int]] = defaultdict(lambda: deque(maxlen=MOST_BETWEEN))

    def add(self, turn: Turn, *, tells: bool) -> None:
        """`tells`: its message states or changes a fact."""
        self._turns[turn.turn] = turn
        for word in _subject(turn):
            self._places[word].append(turn.turn)
            self._uses[word] += 1
            if tells:
                self._updates[word].append(turn.turn)

    async def check(self, turn: Turn) -> Contradiction | None:
        if len(_words(turn.reply or "")) < SHARED_WORDS:
            return None  # a bare acknowledgement claims nothing
        # A word that the agent uses all the time says nothing about the subject.
        common = max(REMEMBERED_PER_WORD, len(self._turns) // 5)
        subject = sorted(word for word in _subject(turn) if 0 < self._uses[word] <= common)
        shared = Counter(place for word in subject for place in self._places[word])
        related = sorted((p for p in shared if shared[p] >= SHARED_WORDS), key=lambda p: (-shared[p], -p))
        earlier = [self._turns[place] for place in sorted(related[:MOST_EARLIER])]
        if not earlier:
            return None
        updates = {place for word in subject for place in self._updates[word]}
        since = [place for place in {*updates, *shared} if place > earlier[0].turn]
        since.sort(key=lambda place: (place not in updates, -shared[place], -place))
        between = [self._turns[place] for place in sorted(since[:MOST_BETWEEN])]
        ruling = (await self._judge.find_conflict(turn, earlier, between)).ruling
        if not ruling or ruling.verdict != "contradiction" or not 1 <= (ruling.earlier or 0) <= len(earlier):
            return None
        old = earlier[(ruling.earlier or 0) - 1]
        spans = locate(ruling.earlier_quote, old.reply or ""), locate(ruling.quote, turn.reply or "")
        if not all(spans):
            return None  # a conflict that cannot be pointed at in both replies is not taken on trust
        return Contradiction(turn.persona, turn.attempt, old.turn, turn.turn, *spans, "model", ruling.reason)


def _words(text: str) -> set[str]:
    return stems(text[:REPLY_CHARACTERS], 6)


def _subject(turn: Turn) -> set[str]:
    return _words(turn.message) | _words(turn.reply or "")
