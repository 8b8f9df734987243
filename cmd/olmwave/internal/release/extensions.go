package release

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/olmwave/olmwave/olm"
)

func (s Scope) coversExtension(e *olm.Extension) bool {
	return cmp.Or(s.Namespace, e.InstallNamespace) == e.InstallNamespace && s.covers(e.Package)
}

// restoreVersions gives each pinned extension its own version or range back.
func (p *Plan) restoreVersions(r *olm.Reader) error {
	all, answer := r.Extensions()
	if answer.State != olm.Known && answer.State != olm.KindAbsent && !r.Offline() {
		return errors.New(answer.Why(olm.AllExtensions))
	}
	for _, e := range all {
		pinned, _ := e.Exact()
		switch _, marked := e.Annotations[olm.PinnedAnnotation]; {
		case !marked || !p.scope.coversExtension(e):
		case !e.Pinned():
			p.add(e.InstallNamespace, "remove olmwave's annotations from "+e.String(), e.Unpin(e.Version))
		case e.Original() == "":
			p.add(e.InstallNamespace, "let "+e.String()+" take any version again", e.Unpin(""))
		case olm.ExtensionRange(e.Original())(pinned):
			p.add(e.InstallNamespace, fmt.Sprintf("set the version of %s back to %q", e, e.Original()), e.Unpin(e.Original()))
		default:
			// OLM would find no bundle, and stop reconciling it.
			p.add(e.InstallNamespace, "remove olmwave's annotations from "+e.String(), e.Unpin(e.Version))
			p.Notes = append(p.Notes, fmt.Sprintf("%s: %s keeps the version %s, since its original %q does not allow that", e.InstallNamespace, e, e.Version, e.Original()))
		}
	}
	return nil
}
