package dump_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm/dump"
)

// splitsFaithfully fails if a fault has no line, or if a text reads otherwise in pieces than the library reads it whole.
func splitsFaithfully(t *testing.T, text string) (compared bool) {
	got, _, err := read(text)
	if err != nil {
		if !errors.Is(err, dump.ErrNoOLM) {
			var fault *dump.Error
			require.ErrorAs(t, err, &fault, "%q", text)
			require.Positive(t, fault.Line, "%q", text)
			require.LessOrEqual(t, fault.Line, strings.Count(text, "\n")+1, "%q", text)
		}
		return false
	}
	whole, unreadable := dump.ToJSON([]byte(text + "\n"))
	if unreadable != nil {
		return false
	}
	want, _, err := read(string(whole))
	if err != nil {
		return false
	}
	require.Equal(t, want.Namespaces(), got.Namespaces(), "%q", text)
	return true
}

func TestDamagedDumpsAreNeverMisread(t *testing.T) {
	random, texts, compared := rand.New(rand.NewPCG(1, 2)), slices.Sorted(maps.Values(forms())), 0
	damage := []string{"", "\n", "\n- ", "\n  ", "\nitems:\n", "\n---\n", "\nkind: x\n", "\n# c\n", " ", "'", `"`, "|", "&a ", "*a", "{", "]", ",", ":", "\t", "\r"}
	for range 4000 {
		text := texts[random.IntN(len(texts))]
		for range 1 + random.IntN(2) {
			at := random.IntN(len(text))
			if end := strings.IndexByte(text[at:], '\n'); end >= 0 && random.IntN(2) == 0 {
				at += end
			}
			text = text[:at] + damage[random.IntN(len(damage))] + text[min(at+random.IntN(2), len(text)):]
		}
		if splitsFaithfully(t, text) {
			compared++
		}
	}
	require.Greater(t, compared, 300)
}

func FuzzRead(f *testing.F) {
	for _, text := range forms() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { splitsFaithfully(t, text) })
}
