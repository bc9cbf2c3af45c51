package menu

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// maxKeys is how many one action can have.
const maxKeys = 4

// bindings is the page on which actions are given other keys.
type bindings struct {
	screen.Cover
	ctx     *screen.Context
	actions []keys.Action
	list    page.Browser
}

func newBindings(ctx *screen.Context) *bindings {
	s := &bindings{ctx: ctx, actions: keys.All()}
	slices.SortStableFunc(s.actions, func(a, b keys.Action) int { return rank(a) - rank(b) })
	s.list.SetCount(len(s.actions))
	return s
}

// rank puts the digits last, as few will want to change them.
func rank(a keys.Action) int {
	if _, pick := a.Pick(); pick {
		return 1
	}
	return 0
}

func actionName(a keys.Action) string {
	if index, pick := a.Pick(); pick {
		return fmt.Sprint("Pick ", index+1)
	}
	return present.Capitalize(a.Label())
}

// whereActive says on which screens an action can be asked for.
func whereActive(a keys.Action) string {
	if a.ActiveIn(keys.InMenu) && a.ActiveIn(keys.InBattle) {
		return "everywhere"
	}
	if a.ActiveIn(keys.InRun) && a.ActiveIn(keys.InBattle) {
		return "on a dive"
	}
	var places []string
	for context, place := range [...]string{
		keys.InMenu: "menus", keys.InSlots: "slots", keys.InRun: "between fights", keys.InBattle: "battle", keys.InAssembly: "Assembly", keys.InRecording: "recordings",
	} {
		if a.ActiveIn(keys.Context(context)) {
			places = append(places, place)
		}
	}
	return strings.Join(places, ", ")
}

// bind gives an action these keys, unless one has another meaning on the same screen.
func (s *bindings) bind(a keys.Action, names []string) error {
	for _, name := range names {
		if holder := s.ctx.Keys.ConflictWith(a, name); holder != keys.None {
			return fmt.Errorf("[%s] is already the key for %s (%s)", name, actionName(holder), whereActive(holder))
		}
	}
	// The changes come from the keys in use, so that stored ones with a fault are left behind.
	changes := map[string][]string{}
	for _, b := range s.actions {
		bound := s.ctx.Keys.Binding(b).Keys()
		if b == a {
			bound = names
		}
		if len(bound) > 0 && !slices.Equal(bound, keys.Default().Binding(b).Keys()) { // one with none has given way to another
			changes[b.String()] = bound
		}
	}
	if _, err := keys.Rebind(changes); err != nil {
		return err
	}
	return s.keep(changes)
}

func (s *bindings) keep(changes map[string][]string) error {
	settings := s.ctx.Host.Settings()
	settings.Keys = changes
	return store(s.ctx, settings)
}

func (s *bindings) warn(err error) {
	if err != nil {
		s.ctx.Warn(err.Error() + ".")
	}
}

func (s *bindings) buttons() []page.Button {
	ctx, a := s.ctx, s.actions[s.list.Cursor]
	bound, defaults := ctx.Keys.Binding(a).Keys(), keys.Default().Binding(a).Keys()
	add := func() {
		if len(bound) >= maxKeys {
			ctx.Warn(fmt.Sprintf("An action has at most %d keys.", maxKeys))
		} else {
			ctx.Push(&capture{of: s, action: a, kept: bound})
		}
	}
	resetAll := func() {
		ctx.Ask("Reset All Keys?", "Every action gets its usual keys back.",
			screen.Answer{Label: "Keep mine"}, screen.Answer{Label: "Reset them", Do: func() { s.warn(s.keep(nil)) }})
	}
	return []page.Button{
		{Label: "Change", Hint: "Press one key in place of these.", Do: func() { ctx.Push(&capture{of: s, action: a}) }},
		{Label: "Add a key", Hint: "Press one more key for this action.", Dim: len(bound) >= maxKeys, Do: add},
		{Label: "Reset", Hint: "Give this action its usual keys.", Dim: slices.Equal(bound, defaults), Do: func() { s.warn(s.bind(a, defaults)) }},
		{Label: "Reset all", Dim: len(ctx.Host.Settings().Keys) == 0, Do: resetAll},
	}
}

func (s *bindings) Update(msg tea.Msg) { s.list.Update(msg, s.buttons()) }

func (s *bindings) Keys() screen.Keys {
	return s.list.Keys(s.buttons(), "A key can do different things on different screens, but never two on one: such a change is refused. "+
		"To swap two keys, first move one action to a free key.")
}

func (s *bindings) Draw(c canvas.Canvas) {
	th := c.Theme()
	list, foot := page.Frame(c, s.ctx.Biome(), page.Header{Title: "Keys", Colours: th.Lode}).SplitY(-1)
	s.list.Draw(list.Box(canvas.Rounded, th.Frame), 1, func(row canvas.Canvas, i int) {
		a, cells := s.actions[i], page.SplitColumns(row, 0, 0, 0)
		cells[0].Line(0, canvas.Left, th.Text.Span(actionName(a)))
		var caps []theme.Span
		for name := range strings.FieldsSeq(s.ctx.Keys.Binding(a).Help().Key) {
			caps = append(caps, th.Dim.Span("["), th.Key.Span(name), th.Dim.Span("] "))
		}
		cells[1].Line(0, canvas.Left, caps...)
		note := th.Dim.Span(whereActive(a))
		if defaults := keys.Default().Binding(a).Help().Key; defaults != s.ctx.Keys.Binding(a).Help().Key {
			note = th.Good.Span("was " + defaults)
		}
		cells[2].Line(0, canvas.Left, note)
	})
	s.list.DrawButtons(foot, s.buttons())
}

// capture waits for the key that an action is to have, beside those that are kept.
type capture struct {
	of     *bindings
	action keys.Action
	kept   []string
	err    error
}

// HandlesBack implements [screen.BackHandler].
func (*capture) HandlesBack() {}

func (s *capture) Update(msg tea.Msg) {
	ctx := s.of.ctx
	key, ok := msg.(screen.KeyMsg)
	name, typed := keys.Name(key.Key), key.Key.Type != tea.KeyNull
	switch {
	case !ok:
	case key.Action == keys.Back && !typed, ctx.Keys.Action(keys.InMenu, key.Key) == keys.Back && s.action != keys.Back:
		ctx.Pop()
	case !typed: // the wheel
	case slices.Contains(ctx.Keys.Binding(s.action).Keys(), name) && (s.kept != nil || key.Action == keys.Back):
		ctx.Pop()
	default:
		if s.err = s.of.bind(s.action, append(slices.Clone(s.kept), name)); s.err == nil {
			ctx.Pop()
		}
	}
}

func (s *capture) Keys() screen.Keys {
	return screen.Keys{Context: keys.InTyping, Line: []keys.Entry{keys.Back.As("cancel")}}
}

func (s *capture) Draw(c canvas.Canvas) {
	th := c.Theme()
	in := widget.Modal(c, 58, 10, actionName(s.action), theme.Style{}).Inset(0, 1)
	in.Line(0, canvas.Center, th.Text.Span("Press the key that you want for "), th.Bright.Span(actionName(s.action)), th.Text.Span("."))
	if s.err != nil {
		in.Paragraph(2, canvas.Center, th.Warning.Span(s.err.Error()+". Try another."))
	} else {
		in.Line(2, canvas.Center, th.Dim.Span("Now: "), th.Key.Span(s.of.ctx.Keys.Binding(s.action).Help().Key))
	}
	widget.Buttons(in, in.H()-1, widget.Button{Label: "Cancel", Tag: keys.Back.Tag()})
}
