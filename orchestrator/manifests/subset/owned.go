package subset

import (
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// Owned is what one manager owns of a value. The zero value is nothing.
type Owned struct {
	parts *fieldpath.Set
	// whole says that the manager owns the value itself, not parts of it.
	whole bool
}

// Owning returns the ownership of an object by the manager of some of its fields.
func Owning(fields *fieldpath.Set) Owned { return Owned{parts: fields} }

func (o Owned) child(element fieldpath.PathElement) Owned {
	if o.parts == nil {
		return Owned{}
	}
	parts, divided := o.parts.Children.Get(element)
	return Owned{parts: parts, whole: !divided && o.parts.Members.Has(element)}
}

// items returns what is owned of a list that the API server merges by key or as a set.
func (o Owned) items() (elements []fieldpath.PathElement) {
	if o.parts == nil {
		return nil
	}
	all := o.parts.Members.Copy()
	o.parts.Children.Iterate(all.Insert)
	all.Iterate(func(element fieldpath.PathElement) { elements = append(elements, element) })
	return elements
}

// isItem reports whether an element stands for an item of a list. A part of the key that the item
// lacks may be one that the API server defaults, such as a port's protocol, if the item is as written.
func isItem(element fieldpath.PathElement, item any, asWritten bool) bool {
	if element.Value != nil {
		return Applied((*element.Value).Unstructured(), item, Owned{}) == nil
	}
	fields, ok := item.(map[string]any)
	if !ok || element.Key == nil {
		return false
	}
	for _, part := range *element.Key {
		if value := fields[part.Name]; (value != nil || !asWritten) && Applied(part.Value.Unstructured(), value, Owned{}) != nil {
			return false
		}
	}
	return true
}
