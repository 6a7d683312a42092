#pragma once

#include <QTextBrowser>

namespace spindrift {

// Sets a page's Markdown in the course's type, with its equations and coloured terms.
class PageBrowser : public QTextBrowser {
 public:
  PageBrowser();
  void showPage(const QString& markdown);
  // Only the embedded equations: Qt would otherwise open any local file that a page names.
  QVariant loadResource(int type, const QUrl& name) override;

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitEquations();
};

}  // namespace spindrift
