package plain

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

func (s *session) records() {
	m := menu{question: "Records.", brief: true}
	m.add("History", s.history)
	m.add("Achievements", s.achievements)
	m.add("Statistics", func() {
		if p, err := s.host.Profile(); !s.failed(err) {
			s.recite("Statistics.", each(slices.DeleteFunc(p.Statistics, func(c view.Count) bool { return c.N == 0 }), count))
		}
	})
	m.add("Best times", func() {
		if p, err := s.host.Profile(); !s.failed(err) {
			s.recite("Best times.", each(p.BestTimes, func(b view.BestTime) string {
				return fmt.Sprintf("%s: %s. Seed: %s.", b.Name, present.Count(b.Turns, "turn"), b.Seed)
			}))
		}
	})
	s.ask(m)
}

func count(c view.Count) string { return fmt.Sprintf("%s: %d.", c.Label, c.N) }

func (s *session) achievements() {
	p, err := s.host.Profile()
	if s.failed(err) {
		return
	}
	var earned, open []string
	for _, a := range p.Achievements {
		if line := sentences(a.Name, spoken(a.Goal)); a.Unlocked {
			earned = append(earned, "Earned: "+line)
		} else {
			open = append(open, sentences(line, when(a.Need > 0, "%d of %d", a.Have, a.Need), titled("Earns the kit", a.Kits...)))
		}
	}
	s.recite(fmt.Sprintf("%d of %d achievements.", len(earned), len(p.Achievements)), append(earned, open...))
}

func (s *session) history() {
	const most = 200
	runs, err := s.host.History(most)
	if s.failed(err); len(runs) == 0 {
		s.say(when(err == nil, "No run has ended yet."))
		return
	}
	m := menu{question: "The latest runs. Choose one to hear its recording.", page: fewOptions}
	for _, r := range runs {
		m.offer(choice{
			label:  list(fmt.Sprintf("%s on floor %d of %s", present.Title(r.Ending), r.Floor, r.Level), when(r.Ending == def.Died, "by %s", cmp.Or(r.Cause, "an error"))),
			detail: sentences(list(fmt.Sprint(r.Gold, " Gold"), present.Count(r.Turns, "turn"), time.Unix(r.When, 0).Format(dateFormat)), "seed: "+r.Seed),
			do:     func() { s.replay(r.Run) },
		})
	}
	s.ask(m)
}

// replay reads out a recorded run, a line for each turn.
func (s *session) replay(id view.RunID) {
	recording, err := s.host.Recording(id)
	if s.failed(err) {
		return
	}
	var lines []string
	for _, frame := range recording.Frames {
		if line := spoken(sentences(each(frame.Events, event.Event.String)...)); line != "" {
			lines = append(lines, line)
		}
	}
	s.recite("The recording.", lines)
}

func (s *session) compendium() {
	book, err := s.host.Compendium()
	if s.failed(err) {
		return
	}
	m := menu{question: "Which chapter?"}
	for _, chapter := range book.Chapters {
		entries := menu{question: chapter.Title + "."}
		for _, e := range chapter.Entries {
			entries.add(e.Name, func() {
				s.say(spoken(sentences(slices.Concat([]string{e.Name, e.Kind}, e.Lines, []string{e.Flavour})...)))
			})
		}
		m.offer(s.submenu(fmt.Sprintf("%s, %d of %d met", chapter.Title, len(chapter.Entries), chapter.Total), entries))
	}
	s.ask(m)
}
