//go:build !linux

package scenario

import "testing"

func isolate(t *testing.T, _ func() []string, _ func()) {
	t.Helper()
	t.Skipf("%s: only Linux has them", needsNamespaces)
}
