// Package leaktest fails a package's tests if they leave a goroutine running.
package leaktest

import (
	"testing"
	"time"

	"go.uber.org/goleak"
)

// Main is [goleak.VerifyTestMain] for a busy machine, on which the half second
// that goleak gives a goroutine to end is not always enough.
func Main(m *testing.M) { goleak.VerifyTestMain(patient{m}) }

type patient struct{ *testing.M }

func (p patient) Run() int {
	status, deadline := p.M.Run(), time.Now().Add(30*time.Second)
	for status == 0 && goleak.Find() != nil {
		if time.Now().After(deadline) {
			break
		}
	}
	return status
}
