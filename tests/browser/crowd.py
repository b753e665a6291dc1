"""Many players at the cost of one page: bare sockets that make every move but ringing."""

SCRIPT = """
window.players = [];
window.seat = (url, name, answers) => new Promise((seated) => {
  const socket = new WebSocket(url), view = {};
  let moved;
  const send = (command) =>
    socket.send(JSON.stringify({...command, id: `${Math.random()}`, step: view.progress.step}));
  const moves = ({kind, race, pairs}) => ({
    choosing: [{type: "choose", category: 0}],
    writing: [{type: "write", answers, done: true}],
    revealing: race ? [] : [{type: "reveal"}],
    naming: [{type: "pass"}],
    scores: [{type: "continue"}],
    ballot: window.undecided ? [] : pairs?.map((_, pair) => ({type: "vote", pair, match: true})),
  })[kind] ?? [];
  players.push({view, send});
  socket.onopen = () => socket.send(JSON.stringify({type: "join", name}));
  socket.onmessage = ({data}) => {
    const message = JSON.parse(data);
    if (message.type == "probe") socket.send('{"type": "echo"}');
    if (message.type == "refused") seated(message.code);
    if (message.type != "view") return;
    const {stage, progress, you} = Object.assign(view, message);
    seated(null);
    if (!you.takes_part || you.ready || progress.paused || moved == progress.step) return;
    moved = progress.step;
    moves(stage).forEach(send);
  };
});
"""

RING = """async (number) => {
  const {view, send} = players[number];
  const until = async (met) => {
    while (!met()) await new Promise((go) => setTimeout(go, 20));
  };
  await until(() => view.stage.race);
  const {step} = view.progress;
  await new Promise((go) => setTimeout(go, 300));
  send({type: "ring", reaction_ms: 300});
  await until(() => view.you.ready || view.progress.step != step);
}"""


class Crowd:
    def __init__(self, party, *, votes=True):
        self._page = party.phone("crowd").page
        party.phones.pop()
        self._page.goto("rules")
        self._page.evaluate(f"() => {{{SCRIPT}}}")
        self._page.evaluate("votes => window.undecided = !votes", votes)
        self._url = f"{party.url.replace('http', 'ws', 1)}r/{party.code}/socket"

    def seat(self, sheets):
        """One player for each name in `sheets`, in order, who writes that sheet every round."""
        refusals = self._page.evaluate(
            """async ([url, sheets]) => {
              const refusals = [];
              for (const [name, answers] of sheets) refusals.push(await seat(url, name, answers));
              return refusals.filter(Boolean);
            }""",
            [self._url, list(sheets.items())],
        )
        assert refusals == []

    def ring(self, number):
        """Call it once the answer is on show."""
        self._page.evaluate(RING, number)

    def all_ring(self, numbers):
        self._page.evaluate(f"numbers => Promise.all(numbers.map({RING}))", list(numbers))

    def send(self, numbers, kind, **fields):
        """A command of this step from each of these players."""
        self._page.evaluate(
            "([numbers, command]) => numbers.forEach((number) => players[number].send(command))",
            [list(numbers), {"type": kind, **fields}],
        )
