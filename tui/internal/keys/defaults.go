package keys

// contexts is a set of Contexts.
type contexts uint8

const (
	slots     contexts = 1 << InSlots
	battle    contexts = 1 << InBattle
	assembly  contexts = 1 << InAssembly
	recording contexts = 1 << InRecording
	typing    contexts = 1 << InTyping
	between   contexts = 1 << InRun
	run                = between | battle | assembly
	screens            = 1<<InMenu | slots | run | recording
)

// definition is an action's default keys, with spaces between them, where it
// is active, and its words in the help.
type definition struct {
	keys   string
	active contexts
	label  string
}

var definitions = [...]definition{
	Up:           {"up k", screens | typing, "up"},
	Down:         {"down j", screens | typing, "down"},
	Left:         {"left h", screens, "left"},
	Right:        {"right l", screens, "right"},
	Confirm:      {"enter space", screens | typing, "confirm"},
	Back:         {"esc", screens | typing, "back"},
	Pick1:        {"1", screens, "pick"},
	Pick2:        {"2", screens, "pick"},
	Pick3:        {"3", screens, "pick"},
	Pick4:        {"4", screens, "pick"},
	Pick5:        {"5", screens, "pick"},
	Pick6:        {"6", screens, "pick"},
	Pick7:        {"7", screens, "pick"},
	Pick8:        {"8", screens, "pick"},
	Pick9:        {"9", screens, "pick"},
	Next:         {"tab", screens | typing, "next"},
	Previous:     {"shift+tab", screens | typing, "previous"},
	PageUp:       {"pgup", screens | typing, "page up"},
	PageDown:     {"pgdown", screens | typing, "page down"},
	Build:        {"b", battle, "build"},
	Dash:         {"d", battle, "dash"},
	DashUp:       {"shift+up", battle, "dash up"},
	DashRight:    {"shift+right", battle, "dash right"},
	DashDown:     {"shift+down", battle, "dash down"},
	DashLeft:     {"shift+left", battle, "dash left"},
	Salve:        {"s", battle, "salve"},
	Upgrade:      {"+ =", battle, "upgrade tower"},
	Scrap:        {"-", battle, "scrap tower"},
	Undo:         {"u", battle, "undo"},
	Look:         {"x", run, "look"},
	Plans:        {"a", battle, "all paths"},
	EndTurn:      {"e", battle, "end turn"},
	ConfirmFatal: {"y", battle, "go on and die"},
	Gather:       {"g", battle, "gather loot"},
	ToPortal:     {"p >", between | battle, "go to portal"},
	ToLift:       {"f <", between | battle, "go to lift"},
	Hint:         {"t", run | 1<<InMenu, "hint or review"},
	Log:          {"v", battle | recording, "log"},
	Skip:         {"n", between | battle, "skip"},
	Redraw:       {"r", between, "redraw"},
	Ready:        {"r", assembly, "ready"},
	Track:        {"m", run, "track"},
	Deck:         {"i", run, "deck"},
	New:          {"n", slots, "new"},
	Rename:       {"r", slots, "rename"},
	Delete:       {"d delete", slots, "delete"},
	Export:       {"e", slots, "export"},
	Import:       {"i", slots, "import"},
	Pause:        {"p", recording, "pause"},
	Menu:         {"q", run, "pause menu"},
	DevTools:     {"` f12", screens | typing, "developer tools"},
	Help:         {"? f1", screens, "help"},
	Quit:         {"ctrl+c", screens | typing, "save and quit"},
}

// ActiveIn reports whether a key can ask for a in a context.
func (a Action) ActiveIn(context Context) bool {
	return int(a) < len(definitions) && definitions[a].active&(1<<context) != 0
}

// Label returns what the help calls a.
func (a Action) Label() string { return definitions[a].label }

// All returns every action but None, in the order of the help.
func All() []Action {
	all := make([]Action, 0, len(definitions))
	for a := None + 1; int(a) < len(definitions); a++ {
		all = append(all, a)
	}
	return all
}
