package plain

import (
	"fmt"
	"io"
	"slices"

	"lodefall/game/bot/review"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/present"
)

// WriteReview writes a review out in full.
func WriteReview(out io.Writer, report *review.Report) error {
	s := &session{console: newConsole(nil, out)}
	s.say(present.Verdict(report), present.Unreviewed(report))
	for i := range report.Moments {
		s.sayMoment(&report.Moments[i])
	}
	return s.err
}

// review reviews a run, and then offers its moments until the player goes back or tries one again.
func (s *session) review(id view.RunID) {
	s.say("Reviewing the run.")
	r := s.host.Review(id)
	report, err := r.Finish()
	if s.failed(err) {
		return
	}
	s.say(present.Verdict(report), present.Unreviewed(report))
	m := menu{question: "Which turn?"}
	for i := range report.Moments {
		moment := &report.Moments[i]
		m.add(momentTitle(moment), func() { s.offerMoment(r, moment) })
	}
	for more := len(m.choices) > 0; more; {
		more = s.ask(m) && !s.over
	}
}

func momentTitle(m *review.Moment) string {
	return present.MomentPlace(m) + " cost " + present.MomentCost(m)
}

func (s *session) offerMoment(r *host.Review, moment *review.Moment) {
	s.sayMoment(moment)
	retry := choice{label: "Try it again in the sandbox", do: func() { s.retry(r, moment) }}
	if err := r.CheckRetry(); err != nil {
		retry.refusal = present.Sentences(err.Error())
	}
	s.ask(menu{question: "What now?", choices: []choice{retry}})
}

// retry plays a moment again, until the player leaves that sandbox.
func (s *session) retry(r *host.Review, moment *review.Moment) {
	if s.failed(r.Retry(moment)) {
		return
	}
	heard := s.heard
	s.say("This is the sandbox: nothing here counts.")
	for s.enter(nil); !s.over && s.host.InRetry(); {
		s.play()
	}
	if s.heard = heard; s.host.Playing() {
		s.refresh()
	}
}

// sayMoment describes the board as it was, and both lines.
func (s *session) sayMoment(m *review.Moment) {
	then := &session{console: s.console, view: m.View}
	then.names.meet(m.View.Battle)
	s.say(present.Sentences(momentTitle(m)), spoken(present.Lesson(m)))
	then.sayTurn()
	s.say(then.line("You played", m.Played), then.line("The better line", m.Better))
}

// line tells each step of a line, with where it is aimed from where the diver then stands.
func (s *session) line(title string, l review.Line) string {
	var steps []string
	for _, step := range present.LineSteps(l) {
		before := s.view.Battle
		if step.Moves > 1 {
			before = l.Moves[step.Moves-2].After.Battle
		}
		cmd, here := l.Moves[step.Moves-1].Command, before.Units[0].At
		aimed := cmd.Do == command.Build || cmd.Do == command.Upgrade || cmd.Do == command.Scrap ||
			cmd.Do == command.Play && before.Hand[cmd.Index].Target != def.TargetNone
		steps = append(steps, step.Text+textIf(aimed, " (%s)", offset(here, cmd.At)))
	}
	return fmt.Sprint(titled(title, steps...), " ", s.describe(slices.DeleteFunc(slices.Clone(l.Moves[len(l.Moves)-1].Events), trifling)))
}

// trifling reports whether an event neither touches the diver nor ends a unit.
func trifling(e event.Event) bool { return e.Unit != event.Diver && e.Kind != event.Killed }
