#pragma once

#include <QLocale>
#include <QStringList>
#include <memory>
#include <vector>

class QTranslator;

namespace spindrift {

struct Language {
  QString code;
  QLocale locale;
  // Null for English, in which the program is written.
  std::shared_ptr<QTranslator> translator;

  bool isOriginal() const { return !translator; }
  // In the language itself.
  QString name() const;
  bool writesDecimalComma() const { return locale.decimalPoint() == ','; }
  // What a Phrase with these words says in it.
  QString phrase(const char* english) const;
};

// English, and then one for each file in translations/.
const std::vector<Language>& languages();
// That of all text from now on. At first it is English.
const Language& language();
void useLanguage(const Language& language);

// By a code such as de, DE or de_AT.UTF-8. Throws an InputError that lists those there are.
const Language& languageNamed(const QString& code);
// The first of these that there is, or else English.
const Language& languageFor(const QStringList& preferred);

struct LocalText {
  QString text;
  // English, where the language lacks the file.
  const Language* language = nullptr;
};

// A file in resources/text/<language>/.
LocalText localText(const QString& name, const Language& wanted = language());

}  // namespace spindrift
