"""Only this package writes prep. The admin, the dashboard, files and imports all call it.

Every edit of a scene runs inside `scene_edit.editing`, and every edit of a library inside
`library.editing_library`. They refuse with a `ValidationError`, and then nothing is saved.
"""
