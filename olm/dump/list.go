package dump

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// list is what the items of one list have in common. Its file's lock guards it.
type list struct {
	line             int
	apiVersion, kind string
	// yaml lists are valid even if cut short.
	yaml bool

	// linked are the items that may define or use an anchor, as those written by Python and Ruby do.
	linked      []piece
	linkedBytes int
	borrows     bool
}

func (f *file) newList(line int) *list {
	f.mu.Lock()
	defer f.mu.Unlock()
	l := &list{line: line}
	f.lists = append(f.lists, l)
	return l
}

func (l *list) describe(in piece, h *header) {
	in.file.mu.Lock()
	defer in.file.mu.Unlock()
	l.apiVersion, l.kind, l.yaml = cmp.Or(l.apiVersion, h.APIVersion), cmp.Or(l.kind, h.Kind), !in.json
}

func (l *list) link(in piece, borrows bool) {
	in.file.mu.Lock()
	defer in.file.mu.Unlock()
	l.borrows = l.borrows || borrows
	l.linkedBytes += len(in.text)
	if l.linkedBytes <= MaxObjectBytes {
		l.linked = append(l.linked, in)
	}
}

// itemKind is what a typed list, such as a SubscriptionList, says its items are.
func (l *list) itemKind() schema.GroupVersionKind {
	if kind, typed := strings.CutSuffix(l.kind, "List"); typed && kind != "" {
		return schema.FromAPIVersionAndKind(l.apiVersion, kind)
	}
	return schema.GroupVersionKind{}
}

// readLinked reads the items that share anchors as one text, in which each keeps its line.
func (l *list) readLinked(f *file) {
	if l.linkedBytes > MaxObjectBytes {
		f.fail(l.line, fmt.Sprintf("the items of this list that share anchors are larger than %d MiB together", MaxObjectBytes>>20))
		return
	}
	slices.SortFunc(l.linked, func(a, b piece) int { return a.line - b.line })
	joined := piece{file: f, line: l.linked[0].line, list: l, joined: true}
	line := joined.line
	for _, item := range l.linked {
		if gap := item.line - line; gap > 0 {
			// The comment keeps the blank lines out of a block of text that ends the item before.
			joined.text = append(append(joined.text, '#'), bytes.Repeat(newline, gap)...)
		}
		joined.text, line = append(joined.text, item.text...), item.line+bytes.Count(item.text, newline)
	}
	joined.parse()
}

// finish does what had to wait for the whole file: kubectl puts a list's kind after its items.
func (f *file) finish() {
	for _, l := range f.lists {
		if l.borrows {
			l.readLinked(f)
		}
		l.linked = nil
	}
	if f.fault != nil {
		return
	}
	for _, l := range f.lists {
		if l.yaml && l.apiVersion != "" && l.kind == "" {
			f.fail(l.line, "the list that starts here ends without its kind, so the file seems to be cut short")
		}
	}
	if f.fault != nil {
		return
	}
	for _, o := range f.objects {
		if o.kind.Kind == "" && o.list != nil {
			o.kind = o.list.itemKind()
		}
		if o.kind.Kind == "" || o.kind.Version == "" {
			f.fail(o.line, notAnObject)
		} else if o.name == "" && o.kind.Group == olmGroup {
			f.fail(o.line, "this "+o.kind.Kind+" has no name, so the file seems to be cut short")
		}
	}
}
