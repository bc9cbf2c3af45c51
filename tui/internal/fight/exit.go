package fight

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// exitDialog asks whether to take an exit, and weighs it against the other.
type exitDialog struct {
	*screen.Dialog
	fight *fight
	do    command.Do
	// guarded says of the lift and the portal whether the way there is unsafe.
	guarded [2]bool
}

// walks holds the command that walks to each exit.
var walks = map[command.Do]command.Do{command.Lift: command.ToLift, command.Descend: command.ToPortal}

func exitCommand(exit *view.Exit) command.Do {
	if exit.Kind == view.Portal {
		return command.Descend
	}
	return command.Lift
}

// offerExit opens the prompt of the exit underfoot, if there is one.
func (f *fight) offerExit() {
	if exit := f.underfoot(); exit != nil {
		f.askExit(exitCommand(exit))
	}
}

// Rest implements [screen.Resting]: once nothing is left to collect, the portal's prompt opens by itself.
func (f *fight) Rest() {
	f.praise()
	b := f.battle()
	if f.exitAsked || b == nil || f.ctx.View.Run.Portal == nil || !f.pickedClean() {
		return
	}
	if f.exitAsked = true; f.standsAt(command.Descend) || len(f.legal(command.ToPortal)) > 0 {
		f.askExit(command.Descend)
	}
}

// pickedClean reports whether the floor is won and has nothing left to collect. A salve that cannot be carried does not count.
func (f *fight) pickedClean() bool {
	b := f.battle()
	worthwhile := func(loot view.Loot) bool { return loot.Kind != view.LootSalve }
	return b.Won && b.Calm && b.Hold == view.HoldNone && !slices.ContainsFunc(b.Loot, worthwhile) && len(f.legal(command.Gather)) == 0
}

// guarded reports whether the way to every exit of a kind that is open or to come would wake something, or hurt.
func (f *fight) guarded(do command.Do) bool {
	return !f.standsAt(do) && !slices.ContainsFunc(f.battle().Exits, func(exit view.Exit) bool {
		way := f.ctx.Host.Route(exit.At)
		return exitCommand(&exit) == do && exit.State != view.ExitClosed && way != nil && !risky(f.battle(), way)
	})
}

func (f *fight) standsAt(do command.Do) bool {
	exit := f.underfoot()
	return exit != nil && exitCommand(exit) == do
}

// askExit opens an exit's prompt. The walk there comes after the answer, so reading takes no time on the clock.
func (f *fight) askExit(do command.Do) {
	verb := "Board"
	switch portal := f.ctx.View.Run.Portal; {
	case do == command.Lift:
	case portal == nil:
		return
	case portal.Clears:
		verb = "Go through"
	default:
		verb = "Descend"
	}
	answers := []screen.Answer{{Label: verb, Do: func() { f.leaveBy(do) }}, {Label: "Stay"}}
	if _, weighed := present.OtherExit(f.ctx.View.Run, f.battle(), do); weighed && do == command.Descend {
		answers = append(answers, screen.Answer{Label: "To a lift (" + f.ctx.Keys.Key(keys.ToLift) + ")", Do: func() { f.goTo(command.ToLift) }})
	}
	f.exitAsked = f.exitAsked || f.pickedClean()
	f.ctx.Push(&exitDialog{f.ctx.NewDialog(widget.Dialog{}, keys.InBattle, "stay", answers...), f, do, [...]bool{f.guarded(command.Lift), f.guarded(command.Descend)}})
}

// leaveBy walks to an exit, as far as is safe, and takes it.
func (f *fight) leaveBy(do command.Do) {
	if f.exitAsked = true; !f.standsAt(do) && (!f.ctx.Apply(command.Command{Do: walks[do]}) || f.ctx.View.Screen != view.ScreenBattle) {
		return
	}
	if f.standsAt(do) {
		f.ctx.Apply(command.Command{Do: do})
		return
	}
	f.advise(riskyStepWarning)
	f.explainShutExit() // the walk may have led to a lift that is yet to come
}

// goTo asks whether to take the portal or a lift. In mid-fight it first spends the turn's steps on the way to the nearest.
func (f *fight) goTo(walk command.Do) {
	do := command.Lift
	if walk == command.ToPortal {
		do = command.Descend
	}
	var shortest []def.Pos
	for _, exit := range f.battle().Exits {
		way := f.ctx.Host.Route(exit.At)
		if exit.State == view.ExitOpen && exitCommand(&exit) == do && way != nil && (shortest == nil || len(way) < len(shortest)) {
			shortest = way
		}
	}
	switch no := f.ctx.Host.Check(command.Command{Do: walk}); {
	case f.standsAt(do), !no.Refused():
		f.askExit(do)
	case len(shortest) == 0:
		f.ctx.Warn(no.Error())
	case f.battle().Calm:
		f.advise(riskyStepWarning)
	default:
		f.walkTo(shortest[len(shortest)-1])
	}
}

// explainShutExit says why the exit underfoot cannot be taken, if that is so.
func (f *fight) explainShutExit() {
	for _, exit := range f.battle().Exits {
		if exit.At == f.diver().At && exit.State != view.ExitOpen {
			f.ctx.Say(board.TermSpans(f.ctx.Theme, present.ExplainExit(f.battle(), exit))...)
		}
	}
}

// Update lets the keys for loot and the exits work through the prompt.
func (d *exitDialog) Update(msg tea.Msg) {
	switch action := screen.Pressed(msg); action {
	case keys.ToLift, keys.ToPortal, keys.Gather:
		d.fight.ctx.Pop()
		d.fight.mode.key(action)
	default:
		d.Dialog.Update(msg)
	}
}

func (d *exitDialog) Draw(c canvas.Canvas) {
	const width, pairWidth, margins = 56, 80, 8
	ctx, th := d.fight.ctx, c.Theme()
	if ctx.Clock.Held() {
		return // the diver is still on the way
	}
	run, b := ctx.View.Run, ctx.View.Battle
	p := present.BoardExit(run, b, d.do)
	d.Style = render.Style(th, p.Tone)
	other, weighed := present.OtherExit(run, b, d.do)
	if !weighed {
		body, foot := widget.Modal(c, width, len(p.Rows)+margins, p.Title, d.Style).Inset(0, 1).SplitY(-1)
		render.DrawExit(body, p)
		d.DrawButtons(foot, 0)
		return
	}
	pair := []present.Exit{p, other}
	if d.do == command.Descend {
		slices.Reverse(pair) // the lift is at the left, as on a floor with no board
	}
	for i, guarded := range d.guarded {
		if guarded {
			pair[i] = pair[i].Guarded()
		}
	}
	rows := max(len(pair[0].Rows), len(pair[1].Rows))
	body, foot := widget.Modal(c, screen.ScaleWidth(c, pairWidth, 90), rows+margins+1, present.ExitQuestion(run), d.Style).Inset(0, 1).SplitY(-1)
	for i, exit := range pair {
		head, side := body.Column(i, len(pair), 4).SplitY(1)
		title := render.Style(th, exit.Tone).Span(" " + exit.Title + " ")
		if exit.Title == p.Title {
			title.Style = th.Solid(title.Style)
		}
		head.Line(0, canvas.Center, title)
		render.DrawExit(side, exit)
	}
	d.DrawButtons(foot, 0)
}
