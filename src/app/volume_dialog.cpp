#include "app/dialogs.h"

#include <QGridLayout>
#include <QSlider>

namespace parlor::app {

using namespace ui;

Dialog* makeVolumeDialog(QWidget* parent, Sound& sound) {
    auto* dialog = new Dialog(parent, qsay("Volume"));
    auto* grid = new QGridLayout;
    grid->setSpacing(2 * gap);
    dialog->body()->addLayout(grid);
    for (const Channel channel : {Channel::Music, Channel::Effects}) {
        const QString name = channel == Channel::Music ? qsay("Music") : qsay("Effects");
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setAccessibleName(name);
        slider->setRange(0, 100);
        slider->setSingleStep(5);
        slider->setValue(sound.volume(channel));
        QObject::connect(slider, &QSlider::valueChanged, dialog, [&sound, slider, channel](int percent) {
            sound.setVolume(channel, percent);
            if (channel == Channel::Effects && !slider->isSliderDown())
                sound.playEffect("sample");
        });
        if (channel == Channel::Effects)
            QObject::connect(slider, &QSlider::sliderReleased, dialog,
                             [&sound] { sound.playEffect("sample"); });
        grid->addWidget(makeLabel(name, 14, Weight::Strong), static_cast<int>(channel), 0);
        grid->addWidget(slider, static_cast<int>(channel), 1);
    }
    dialog->addButton(qsay("OK"), Role::Primary, [dialog] { dialog->accept(); });
    dialog->setPreferredWidth(48 * gap);
    return dialog;
}

} // namespace parlor::app
