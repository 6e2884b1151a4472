export default {
  "language.label": "Player's language",
  "language.english": "English",
  "language.option": "{name} (model-made)",
  "language.failed": "The player stays in English, because {file} could not be loaded.",
};
