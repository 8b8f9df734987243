package status

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const (
	barWidth = 20
	// maxBars keeps a long rollout on one screen.
	maxBars = 8
)

// Progress draws a bar for each wave around the current one, of how much of it is compliant.
func (r *Report) Progress() string {
	if len(r.Waves) == 0 {
		return ""
	}
	current := slices.IndexFunc(r.Waves, func(w Wave) bool { return r.CurrentWave != nil && w.Wave == *r.CurrentWave })
	if current < 0 {
		current = len(r.Waves)
	}
	first := max(0, min(current-1, len(r.Waves)-maxBars))
	end := min(first+maxBars, len(r.Waves))

	var page strings.Builder
	t := newTable(&page, "WAVE", "PROGRESS", "COMPLIANT", "PHASE")
	if first > 0 {
		t.row("", fmt.Sprintf("(%d earlier)", first), "", "")
	}
	for _, w := range r.Waves[first:end] {
		done, all := w.count()
		filled := barWidth * done / cmp.Or(all, 1)
		t.row(fmt.Sprint(w.Wave), strings.Repeat("#", filled)+strings.Repeat(".", barWidth-filled), fmt.Sprintf("%d of %d", done, all), string(w.Phase))
	}
	if end < len(r.Waves) {
		t.row("", fmt.Sprintf("(%d later)", len(r.Waves)-end), "", "")
	}
	t.end()
	return page.String()
}

// count counts a wave's members and objects.
func (w Wave) count() (compliant, all int) {
	compliant = w.Summarised
	for _, m := range w.Members {
		if m.Phase == MemberCompliant {
			compliant++
		}
	}
	for _, o := range w.Objects {
		if o.Compliant {
			compliant++
		}
	}
	return compliant, w.Summarised + len(w.Members) + len(w.Objects)
}
