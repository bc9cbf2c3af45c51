package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

// option is some moves, tried out on a fork.
type option struct {
	label string
	moves []command.Command
	// text says what they would do, and the forecast if they change it or it hurts.
	text  string
	score int
	// at is where they leave the diver.
	at    def.Pos
	legal bool
}

// shortPage is how many are read out at once. The best come first, so the rest are seldom wanted.
const shortPage = 4

func (s *session) preview(moves ...command.Command) option {
	o, fork := option{moves: moves, at: s.diver().At}, s.host.Fork()
	var events []event.Event
	for _, cmd := range moves {
		more, err := fork.Apply(cmd)
		if err != nil {
			return o
		}
		events = append(events, more...)
	}
	after := fork.View().Battle
	if o.legal, o.score = true, after.Score(); after != nil {
		o.at = after.Units[0].At
	}
	forecast := s.forecast(after)
	// One that hurts is said even if it is unchanged, or its silence would pass for safety.
	told := forecast != "" && (after.Forecast.Damage > 0 || forecast != s.forecast(s.view.Battle))
	o.text = present.Sentences(s.effects(events, o.at), s.adjacent(after), textIf(told, "then %s", forecast))
	return o
}

// adjacent names the enemies that a move puts the diver next to.
func (s *session) adjacent(after *view.Battle) string {
	if after == nil || after.Units[0].At == s.diver().At {
		return ""
	}
	var near []string
	for _, u := range after.Units {
		if here := after.Units[0].At; u.Side == view.SideEnemy && tileNearest(u, here).Distance(here) == 1 {
			near = append(near, s.name(u))
		}
	}
	return titled("Next to", near...)
}

// choose offers options, the most promising first.
func (s *session) choose(question string, options []option, last ...choice) {
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.score, a.score) })
	m := menu{question: question, page: shortPage, words: last}
	for _, o := range options {
		m.offer(choice{label: o.label, detail: o.text, do: func() { s.follow(o.moves) }})
	}
	s.ask(m)
}

// follow makes moves until one is refused or something else has to be answered.
func (s *session) follow(moves []command.Command) {
	for _, cmd := range moves {
		if !s.apply(cmd) || s.view.Screen != view.ScreenBattle || s.view.Battle.Hold != view.HoldNone {
			return
		}
	}
}

// aim asks for the tile of a card or a tower.
func (s *session) aim(question string, cmds []command.Command) {
	var options []option
	for _, cmd := range cmds {
		o := s.preview(cmd)
		if o.label = s.tile(cmd.At); cmd.Do == command.Build { // where to build is the player's to work out
			o.score = -s.diver().At.Distance(cmd.At)
		}
		options = append(options, o)
	}
	s.choose(question, options, s.missed(cmds)...)
}

// missed refuses each unit that is not aimed at, so that the start of its name is not taken for another of its kind.
func (s *session) missed(cmds []command.Command) (words []choice) {
	for _, name := range s.names.all() {
		if !slices.ContainsFunc(cmds, func(cmd command.Command) bool { return s.thing(cmd.At) == name }) {
			words = append(words, choice{label: name, refusal: name + " is not among the targets"})
		}
	}
	return words
}

// targetIsTyped reports whether a player who has but one target expected to be asked, and has typed some answer ahead.
func (s *session) targetIsTyped(only def.Pos) bool {
	const shortest = 3 // fewer letters are the next move
	if len(s.ahead) == 0 {
		return false
	}
	word := s.ahead[0]
	return word == "1" || len(word) >= shortest && slices.ContainsFunc(append(s.names.all(), s.thing(only)), func(name string) bool {
		return strings.HasPrefix(strings.ToLower(name), word)
	})
}

// tile labels a tile, so that no label begins with a number that could be taken for the choice's own.
func (s *session) tile(at def.Pos) string { return cmp.Or(s.thing(at), "Tile") + " " + s.where(at) }

func step(dir def.Dir) command.Command { return command.Command{Do: command.Step, Dir: dir} }

// steps are single steps, by name or by first letter.
func (s *session) steps() (words []choice) {
	for _, dir := range def.Dirs {
		words = append(words, s.move(dir.String(), step(dir)).keyed(dir.String()[:1]))
	}
	return words
}

// moves offers every tile that the turn's steps reach, by the shortest way.
func (s *session) moves() {
	seen := map[def.Pos]bool{s.diver().At: true}
	var options []option
	for ways := [][]command.Command{nil}; len(ways) > 0; ways = ways[1:] {
		for _, dir := range def.Dirs {
			if o := s.preview(append(slices.Clone(ways[0]), step(dir))...); o.legal && !seen[o.at] {
				o.label, seen[o.at] = s.tile(o.at), true
				options, ways = append(options, o), append(ways, o.moves)
			}
		}
	}
	s.choose("Move where? Or type toward, to head for something.", options, append(s.steps(), choice{label: "toward", do: s.destinations})...)
}

func (s *session) dashes() {
	var options []option
	for _, cmd := range s.host.Legal() {
		if cmd.Do == command.Dash {
			o := s.preview(cmd)
			o.label = fmt.Sprint(cmd.Dir, " ", s.diver().At.Distance(o.at))
			options = append(options, o)
		}
	}
	s.choose("Dash where?", options)
}
