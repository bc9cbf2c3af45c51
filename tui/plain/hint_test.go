package plain_test

import (
	"strings"
	"testing"

	"lodefall/game/command"
	"lodefall/host"
)

// askForHint asks in the open game's first fight, answers yes or no if asked back, and returns all that was said.
func askForHint(t *testing.T, h *host.Host, answer string) string {
	t.Helper()
	for _, do := range []command.Do{command.Choose, command.Confirm} {
		_, err := h.Apply(command.Command{Do: do})
		must(t, err)
	}
	asked := false
	return converse(t, h, func(said string) (string, bool) {
		if strings.Contains(said, "sets no best time") {
			return answer, true
		}
		asked = !asked
		return "hint", asked
	})
}

func TestAHintIsGivenOnlyOnceItsCostIsAccepted(t *testing.T) {
	for answer, given := range map[string]bool{"no": false, "yes": true} {
		h := hostOf(t, easy(t))
		must(t, h.Create("Main", false))
		_, err := h.Apply(command.Command{Do: command.Dive})
		must(t, err)
		if said := askForHint(t, h, answer); strings.Contains(said, "Hint:") != given || h.Timed() == given {
			t.Errorf("after %s, the run is timed: %t, and this was said:\n%s", answer, h.Timed(), said)
		}
	}
}

func TestTheScoredDiveHasNoHints(t *testing.T) {
	h := hostOf(t, easy(t))
	must(t, h.Daily())
	if said := askForHint(t, h, "yes"); strings.Contains(said, "Hint:") || !strings.Contains(said, "scored dive has none") {
		t.Errorf("this was said:\n%s", said)
	}
}
